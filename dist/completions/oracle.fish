# Sets __oracle_offers. It fails for another program called oracle: ours is installed beside the long name.
function __oracle_complete
    set -l typed_words (commandline -opc)
    set -l program (command -s -- $typed_words[1]); and not test -e (path dirname $program)/answer-oracle; and return 1
    set -l place ''
    set -l word ''
    set -l offers
    for word in $typed_words[2..]
        contains -- $place/$word /draw /answers /answers/add /answers/remove /answers/list /answers/import /answers/packs /answers/hide /answers/unhide /answers/hidden /config /install /uninstall /doctor /init /completion /akinator /akinator/play /akinator/secret /akinator/secret/commit /akinator/secret/reveal /akinator/secret/verify /akinator/secret/add /akinator/leaderboard /akinator/leaderboard/record /akinator/leaderboard/show /consult /models /status /session /restart /tui /mcp /login /serve /bridge /bridge/host /bridge/client /bridge/doctor; and set place $place/$word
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
            set offers zh en draw answers config install uninstall doctor init completion akinator consult models status session restart tui mcp login serve bridge --lang --conversation --today --series -n --plain --json --stdin --version --help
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
            set offers add remove list import packs hide unhide hidden --help
        case '/answers/add --lang'
            set offers zh en
        case '/answers/add *'
            set offers --json --lang --help
        case '/answers/remove --lang'
            set offers zh en
        case '/answers/remove --pack'
            set offers
        case '/answers/remove *'
            set offers --json --lang --pack --help
        case '/answers/list --lang'
            set offers zh en
        case '/answers/list *'
            set offers --json --lang --all --help
        case '/answers/import --lang'
            set offers zh en
        case '/answers/import --as'
            set offers
        case '/answers/import --format'
            set offers list fortune json csv
        case '/answers/import --encoding'
            set offers
        case '/answers/import *'
            set offers --json --lang --as --format --encoding --dry-run --help
        case '/answers/packs *'
            set offers --json --help
        case '/answers/hide --lang'
            set offers zh en
        case '/answers/hide *'
            set offers --json --lang --last --help
        case '/answers/unhide *'
            set offers --json --help
        case '/answers/hidden *'
            set offers --json --help
        case '/config lang'
            set offers auto zh en
        case '/config greeting'
            set offers always daily off
        case '/config style'
            set offers full line plain
        case '/config colour'
            set offers magenta red green yellow blue cyan none
        case '/config script'
            set offers auto simplified traditional
        case '/config series'
            set offers all courage comfort wonder timing play own
        case '/config *'
            set offers lang greeting style colour script series --unset --json --help
        case '/install *'
            set offers bash zsh fish powershell nushell hook --global --file --shared --dry-run --json --help
        case '/uninstall *'
            set offers bash zsh fish powershell nushell hook --global --dry-run --json --help
        case '/doctor --site'
            set offers chatgpt gemini
        case '/doctor *'
            set offers --json --site --help
        case '/init *'
            set offers bash zsh fish powershell nushell --help
        case '/completion *'
            set offers bash zsh fish powershell nushell --help
        case '/akinator *'
            set offers play secret leaderboard --help
        case '/akinator/play --mode'
            set offers oracle-guesses user-guesses claude-guesses
        case '/akinator/play --domain'
            set offers character animal object
        case '/akinator/play --limit'
            set offers 25 20 none
        case '/akinator/play --lang'
            set offers zh en
        case '/akinator/play *'
            set offers --mode --domain --limit --lang --help
        case '/akinator/secret *'
            set offers commit reveal verify add --help
        case '/akinator/secret/commit --domain'
            set offers character animal object
        case '/akinator/secret/commit *'
            set offers --domain --stdin --json --help
        case '/akinator/secret/reveal --hash'
            set offers
        case '/akinator/secret/reveal *'
            set offers --hash --stdin --json --help
        case '/akinator/secret/verify --hash'
            set offers
        case '/akinator/secret/verify --salt'
            set offers
        case '/akinator/secret/verify --secret'
            set offers
        case '/akinator/secret/verify *'
            set offers --hash --salt --secret --stdin --json --help
        case '/akinator/secret/add --domain'
            set offers character animal object
        case '/akinator/secret/add *'
            set offers --domain --stdin --json --help
        case '/akinator/leaderboard *'
            set offers record show --help
        case '/akinator/leaderboard/record --mode'
            set offers claude-guesses user-guesses terminal-oracle-guesses terminal-user-guesses
        case '/akinator/leaderboard/record --limit'
            set offers 25 20 none
        case '/akinator/leaderboard/record --secret'
            set offers
        case '/akinator/leaderboard/record --domain'
            set offers character animal object
        case '/akinator/leaderboard/record --questions'
            set offers
        case '/akinator/leaderboard/record --outcome'
            set offers guessed not-guessed
        case '/akinator/leaderboard/record --note'
            set offers
        case '/akinator/leaderboard/record --date'
            set offers
        case '/akinator/leaderboard/record *'
            set offers --mode --limit --secret --domain --questions --outcome --note --date --stdin --json --help
        case '/akinator/leaderboard/show --mode'
            set offers claude-guesses user-guesses terminal-oracle-guesses terminal-user-guesses
        case '/akinator/leaderboard/show --limit'
            set offers 25 20 none
        case '/akinator/leaderboard/show *'
            set offers --mode --limit --stdin --json --help
        case '/consult -p'
            set offers
        case '/consult --prompt'
            set offers
        case '/consult -f'
            set offers
        case '/consult --file'
            set offers
        case '/consult -m'
            set offers
        case '/consult --model'
            set offers
        case '/consult --models'
            set offers
        case '/consult -e'
            set offers api browser paste
        case '/consult --engine'
            set offers api browser paste
        case '/consult --base-url'
            set offers
        case '/consult --remote-host'
            set offers
        case '/consult --cookies'
            set offers
        case '/consult --followup'
            set offers
        case '/consult --max-input'
            set offers
        case '/consult -s'
            set offers
        case '/consult --slug'
            set offers
        case '/consult --write-output'
            set offers
        case '/consult --system'
            set offers
        case '/consult --reasoning-effort'
            set offers none minimal low medium high xhigh max
        case '/consult --reasoning-mode'
            set offers standard pro
        case '/consult --max-output'
            set offers
        case '/consult --timeout'
            set offers
        case '/consult --zombie-timeout'
            set offers
        case '/consult --remote-token'
            set offers
        case '/consult *'
            set offers --prompt --file --diff --staged --diff-only --model --models --engine --base-url --remote-host --cookies --followup --keep-secrets --render --copy --dry-run --files-report --max-input --slug --wait --no-wait --force --write-output --system --search --reasoning-effort --reasoning-mode --max-output --timeout --raw --zombie-timeout --remote-token --json --help
        case '/models *'
            set offers --json --help
        case '/status --hours'
            set offers
        case '/status --limit'
            set offers
        case '/status --grep'
            set offers
        case '/status --zombie-timeout'
            set offers
        case '/status *'
            set offers --hours --limit --grep --all --clear --zombie-timeout --json --help
        case '/session --answer'
            set offers
        case '/session --zombie-timeout'
            set offers
        case '/session --remote-token'
            set offers
        case '/session *'
            set offers --cancel --render --delete --force --answer --no-wait --raw --zombie-timeout --remote-token --json --help
        case '/restart -s'
            set offers
        case '/restart --slug'
            set offers
        case '/restart --write-output'
            set offers
        case '/restart --system'
            set offers
        case '/restart --reasoning-effort'
            set offers none minimal low medium high xhigh max
        case '/restart --reasoning-mode'
            set offers standard pro
        case '/restart --max-output'
            set offers
        case '/restart --timeout'
            set offers
        case '/restart --zombie-timeout'
            set offers
        case '/restart --remote-token'
            set offers
        case '/restart -m'
            set offers
        case '/restart --model'
            set offers
        case '/restart --base-url'
            set offers
        case '/restart *'
            set offers --slug --wait --no-wait --force --write-output --system --search --reasoning-effort --reasoning-mode --max-output --timeout --raw --zombie-timeout --remote-token --json --model --base-url --keep-secrets --help
        case '/tui *'
            set offers --help
        case '/mcp *'
            set offers --help
        case '/login *'
            set offers chatgpt gemini --help
        case '/serve --host'
            set offers
        case '/serve --port'
            set offers
        case '/serve --token'
            set offers
        case '/serve *'
            set offers --host --port --token --json --help
        case '/bridge *'
            set offers host client doctor --help
        case '/bridge/host --host'
            set offers
        case '/bridge/host --port'
            set offers
        case '/bridge/host --token'
            set offers
        case '/bridge/host --ssh'
            set offers
        case '/bridge/host --connection-file'
            set offers
        case '/bridge/host *'
            set offers --host --port --token --json --ssh --connection-file --help
        case '/bridge/client --remote-host'
            set offers
        case '/bridge/client *'
            set offers --remote-host --json --help
        case '/bridge/doctor *'
            set offers --json --help
    end
    set -l typed (commandline -ct)
    test -n "$typed"; or set offers (string match -v -- '-*' '' $offers)[2..]
    set -g __oracle_offers (string match -- "$typed*" '' $offers | string match -r '.+'; or __fish_complete_path "$typed")
    return 0
end
