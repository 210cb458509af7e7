# Greets a new terminal with a line, and defines oracle_greet and Tab completion. Needs fish 3.6.
#
# Reads   oracle's cache: the decision (language and look) and the next card of the deck. Both are only printed.
#         Also unattended.txt and the variables that it names, to stay silent for coding agents and build servers.
# Writes  in that cache, one byte to count the card.
# Starts  nothing, unless the cache is missing or out of date: then ../skills/oracle/draw.sh, which renews it.
#         With `greeting = daily` it runs `date`, and draw.sh in the day's first terminal.
#
# A function with --no-scope-shadowing works on the variables of __oracle_draw. fish cannot silence a failed
# redirection, so each file is tested before it is opened.

# Changes config and cache where the system or a variable names other folders.
function __oracle_find_folders --no-scope-shadowing
    test -n "$XDG_CONFIG_HOME"; and set config $XDG_CONFIG_HOME/answer-oracle
    test -n "$XDG_CACHE_HOME"; and set cache $XDG_CACHE_HOME/answer-oracle
    if test -d /System/Library # macOS
        set config ~/Library/Preferences/answer-oracle
        set cache ~/Library/Caches/answer-oracle
    end
    test -n "$ORACLE_CONFIG_DIR"; and set config $ORACLE_CONFIG_DIR
    test -n "$ORACLE_CACHE_DIR"; and set cache $ORACLE_CACHE_DIR
end

# Fails unless the decision is whole, made for this settings folder and newer than its sources.
function __oracle_decision_holds --no-scope-shadowing
    contains -- "$greeting" always daily off; or return 1
    test -e $config -a "$folder" -ef $config; or test -z "$folder" -a ! -e $config; or return 1
    not test $bank -nt $decision -o $config -nt $decision -o $config/config -nt $decision -o $config/$own -nt $decision
end

# The file `taken` holds one byte for each card that was shown, so its length is the number of the next.
function __oracle_print_card --no-scope-shadowing
    set --local taken $cache/$deck/taken
    # An empty one is left to draw.sh: on a full disk, its first byte would fail aloud.
    test -f $taken -a -s $taken -a -r $taken -a -w $taken; or return 1
    builtin string length <$taken | read --local --null --delimiter \n position other_rows
    test -z "$other_rows" -a -f $cache/$deck/card-$position -a -r $cache/$deck/card-$position; or return 1
    # --null reads the file in one go, and not byte by byte.
    read --local --null --delimiter \n card last_row <$cache/$deck/card-$position
    test "$last_row" = end\n; or return 1
    builtin printf . >>$taken; or return 1
    test -n "$accent"; and builtin string replace --regex -- $accent'$' '' $card | read card
    if test -t 1 -a -z "$NO_COLOR" -a "$TERM" != dumb
        builtin printf '%b%s%b\n' $coloured $card $after
    else
        builtin printf '%b%s\n' $before $card
    end
end

# The occasion is --welcome for a new terminal, which obeys the setting `greeting`, or --greet.
function __oracle_draw --argument-names occasion
    set --local config ~/.config/answer-oracle
    set --local cache ~/.cache/answer-oracle
    __oracle_find_folders
    set --local key "greeting,$ORACLE_LANG,$LC_ALL,$LC_MESSAGES,$LANG"
    set --local decision $cache/decisions-2/$key

    if test -f $decision -a -O $decision -a -r $decision
        and read --local --delimiter '|' deck own bank folder accent before coloured after greeting <$decision
        and __oracle_decision_holds
        if test $occasion = --greet -o $greeting = always
            __oracle_print_card; and return
        else if test $greeting = off; or test -e $cache/greeted-(command date +%F)
            return
        end
    end
    command --query sh; or return
    ORACLE_CONFIG_DIR=$config ORACLE_CACHE_DIR=$cache NO_COLOR="$NO_COLOR" \
        command sh (status dirname)/../skills/oracle/draw.sh $occasion $key </dev/null 2>/dev/null
end

function oracle_greet --description 'Draw a line'
    contains -- "$argv[1]" zh en; and set --function --export ORACLE_LANG $argv[1]
    __oracle_draw --greet
    return 0
end

# The first Tab loads the real function over this one.
function __oracle_complete
    source (status dirname)/../dist/completions/oracle.fish 2>/dev/null; and __oracle_complete
end

# Succeeds under a coding agent or on a build server. $$names is the values of the variables so named.
function __oracle_is_unattended
    set --local list (status dirname)/unattended.txt
    test -r $list; and read --local --delimiter ' ' --list names <$list
    and not builtin string match --quiet --regex -- '[^A-Z_]|^$' $names
    and builtin string match --quiet --invert --ignore-case --regex -- '^(0|false|)$' $$names
end

# Runs once, at the first prompt: fish reads its rc files even for `fish -c`, which must stay silent.
function __oracle_start --on-event fish_prompt
    functions --erase __oracle_start
    set --query __oracle_greeted; and return
    set --global __oracle_greeted
    complete --command oracle --command answer-oracle --no-files --condition __oracle_complete --arguments '$__oracle_offers'
    if test -t 0 -a -t 1; and contains -- "$ORACLE_QUIET" '' 0
        if test "$ORACLE_QUIET" = 0; or not __oracle_is_unattended
            __oracle_draw --welcome
        end
    end
end

# Sourcing this file always succeeds.
builtin true
