function __oracle_complete
    set -l place ''
    set -l word ''
    set -l offers
    for word in (commandline -opc)[2..]
        contains -- $place/$word /draw /answers /answers/add /answers/remove /answers/list /answers/import /config /install /uninstall /doctor /init /completion; and set place $place/$word
    end
    switch "$place $word"
        case ' --lang'
            set offers zh en
        case ' --conversation'
            set offers zh en
        case ' --series'
            set offers courage comfort wonder timing play own
        case ' -n'
            set offers
        case ' *'
            set offers zh en draw answers config install uninstall doctor init completion --lang --conversation --today --series -n --plain --json --stdin --version --help
        case '/draw --lang'
            set offers zh en
        case '/draw --conversation'
            set offers zh en
        case '/draw --series'
            set offers courage comfort wonder timing play own
        case '/draw -n'
            set offers
        case '/draw *'
            set offers zh en --lang --conversation --today --series -n --plain --json --stdin --help
        case '/answers *'
            set offers add remove list import --help
        case '/answers/add --lang'
            set offers zh en
        case '/answers/add *'
            set offers --lang --json --help
        case '/answers/remove --lang'
            set offers zh en
        case '/answers/remove *'
            set offers --lang --json --help
        case '/answers/list --lang'
            set offers zh en
        case '/answers/list *'
            set offers --lang --json --all --help
        case '/answers/import --lang'
            set offers zh en
        case '/answers/import *'
            set offers --lang --json --help
        case '/config lang'
            set offers auto zh en
        case '/config greeting'
            set offers always daily off
        case '/config *'
            set offers lang greeting --unset --json --help
        case '/install *'
            set offers bash zsh fish hook --shared --dry-run --json --help
        case '/uninstall *'
            set offers bash zsh fish hook --dry-run --json --help
        case '/doctor *'
            set offers --json --help
        case '/init *'
            set offers bash zsh fish --help
        case '/completion *'
            set offers bash zsh fish --help
    end
    set -l typed (commandline -ct)
    test -n "$typed"; or set offers (string match -v -- '-*' '' $offers)[2..]
    string match -- "$typed*" '' $offers | string match -r '.+'; or __fish_complete_path "$typed"
end
complete -c oracle -c answer-oracle -f -a '(__oracle_complete)'
