# Greets a new terminal. With a dealt deck it starts no process. Needs fish 3.6.
# Command substitutions are most of its cost, so named regex groups stand in for them where they can.

set -g __oracle_file (builtin path resolve (builtin status filename))

function __oracle_draw --argument-names occasion
    # A named group would assign to the user's variable of that name, unless a local one is in the way.
    set -l root
    set -l saved
    set -l greeting
    set -l named
    set -l chinese
    set -l card
    builtin string match -qr '(?s)^(?<root>.*)/shell/' -- $__oracle_file
    set -l config ~/.config/answer-oracle
    set -l cache ~/.cache/answer-oracle
    if test -d /System/Library/CoreServices
        set config ~/Library/Preferences/answer-oracle
        set cache ~/Library/Caches/answer-oracle
    else
        test -n "$XDG_CONFIG_HOME"; and set config $XDG_CONFIG_HOME/answer-oracle
        test -n "$XDG_CACHE_HOME"; and set cache $XDG_CACHE_HOME/answer-oracle
    end
    test -n "$ORACLE_CONFIG_DIR"; and set config $ORACLE_CONFIG_DIR
    test -n "$ORACLE_CACHE_DIR"; and set cache $ORACLE_CACHE_DIR

    # fish reports a failed redirection whatever happens to stderr, so every file is tested first.
    set -l settings
    if test -f $config/config -a -r $config/config
        set settings (builtin string replace -ar '#[^\r]*|[^!-~\r]|["\']' '' <$config/config)
    end
    builtin string match -qri '(?s)^(?=(.*\slang=(?<saved>zh|en|auto)\s)?)(.*\sgreeting=(?<greeting>always|daily|off)\s)?' -- " $settings "
    if test "$occasion" = welcome; and set -q greeting[1]
        builtin string match -qi off $greeting; and return
        if builtin string match -qi daily $greeting
            set -l today (command date +%Y-%m-%d)
            test -r $cache/greeted; and builtin string match -q -- "$today" <$cache/greeted; and return
            command sh -c 'mkdir -p "$1" && echo "$2" >"$1/greeted"' sh $cache $today 2>/dev/null
        end
    end

    set -l lang en
    builtin string match -qr '^(?i:\s*(?<named>zh|en)\s*$)' -- "$ORACLE_LANG"
    builtin string match -qr '^(?!(C|C\..*|POSIX|(?i:auto))$)((?<chinese>(?i:zh))|.)' -- $named $saved $LC_ALL $LC_MESSAGES $LANG
    test -n "$chinese"; and set lang zh

    set -l deck $cache/deck-$lang
    set -l own $config/answers-$lang.txt
    # A file that is missing counts as older than any other, so these also notice one that came or went.
    if test -f $deck/taken -a -r $deck/taken -a -w $deck/taken -a -e $deck/bank \
            -a ! $root/skills/oracle/answers-$lang.txt -nt $deck/bank -a ! $own -nt $deck/own-until -a ! $deck/own-from -nt $own
        read -lz taken <$deck/taken
        set -l position (builtin string length -- "$taken")
        set -l page $deck/page-(builtin math -s0 $position / 25)
        # Nor can a failed write be silenced: where the tally needs a new disk block, the CLI takes the card.
        if test -f $page -a -r $page; and read -lz cards <$page
            and builtin string match -qr "^(?!(\.{1024})*\n)\.*\n(?s:.*?)(?m:^)$position (?<card>.+)\n" -- "$taken"\n"$cards"
            and builtin printf . >>$deck/taken
            set -l opener '🔮 You give the crystal ball a shake…'
            test $lang = zh; and set opener '🔮 你摇了摇水晶球…'
            if test -t 1 -a -z "$NO_COLOR" -a "$TERM" != dumb
                builtin printf '%s\n\n\e[1;35m> %s\e[0m\n' $opener $card
            else
                builtin printf '%s\n\n> %s\n' $opener $card
            end
            return
        end
    end
    command -q sh; or return
    ORACLE_CONFIG_DIR=$config ORACLE_CACHE_DIR=$cache NO_COLOR="$NO_COLOR" command sh $root/skills/oracle/draw.sh $lang </dev/null 2>/dev/null
end

function oracle_greet --description 'Draw a line'
    __oracle_draw
    return 0
end

# The first Tab loads the real function over this one.
function __oracle_complete
    source (builtin path dirname $__oracle_file)/../dist/completions/oracle.fish 2>/dev/null; and __oracle_complete
end

# Only a shell that a person types into shows a prompt: fish reads its rc files even for `fish -c`.
if not set -q __oracle_greeted
    function __oracle_welcome --on-event fish_prompt
        functions --erase __oracle_welcome
        set -g __oracle_greeted 1
        complete -c oracle -c answer-oracle -f -a '(__oracle_complete)'
        test -t 0 -a -t 1; and contains -- "$ORACLE_QUIET" '' 0; and __oracle_draw welcome
    end
end
builtin true
