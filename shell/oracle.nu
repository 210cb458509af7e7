# Greets a new terminal with a line, and defines oracle_greet. Needs Nushell 0.106.
#
# Reads   oracle's cache: the decision (language and look) and the next card of the deck. Both are only printed.
#         Also unattended.txt and the variables that it names, to stay silent for coding agents and build servers.
# Writes  in that cache, one byte to count the card.
# Starts  nothing, unless the cache is missing or out of date: then ../skills/oracle/draw.sh, which renews it, or
#         Node where there is no sh. With `greeting = daily`, the day's first terminal does so too.
#         Where `open` is not Nushell's own, also `cat`.

const __oracle_skill = path self ../skills/oracle
const __oracle_unattended = path self unattended.txt

def __oracle_variable [name: string, otherwise: string = ''] {
  $env | get --optional $name | default --empty $otherwise | into string
}

def __oracle_folders [] {
  let home = '~' | path expand --no-symlink
  let usual = match $nu.os-info.name {
    windows => { config: $'($env.APPDATA)/answer-oracle/Config', cache: $'($env.LOCALAPPDATA)/answer-oracle/Cache' }
    macos => { config: $'($home)/Library/Preferences/answer-oracle', cache: $'($home)/Library/Caches/answer-oracle' }
    _ => {
      config: ((__oracle_variable XDG_CONFIG_HOME $'($home)/.config') + /answer-oracle)
      cache: ((__oracle_variable XDG_CACHE_HOME $'($home)/.cache') + /answer-oracle)
    }
  }
  {
    config: (__oracle_variable ORACLE_CONFIG_DIR $usual.config)
    cache: (__oracle_variable ORACLE_CACHE_DIR $usual.cache)
  }
}

def __oracle_modified [file: string] {
  ls --directory ($file | path expand) | get 0.modified
}

# Opening a pipe would wait for ever.
def __oracle_open [file: string] {
  if ($file | path expand | path type) == file { open $file } else { error make { msg: 'not a file' } }
}

# Gives the decision if it is yours, whole, made for this settings folder and newer than its sources.
def __oracle_read_decision [file: string, config: string] {
  if $nu.os-info.family == unix and (ls --long $file).0.user != (whoami) { return null }
  let fields = '{deck}|{own}|{bank}|{folder}|{accent}|{before}|{coloured}|{after}|{greeting}'
  let decision = __oracle_open $file | str trim | parse $fields | get 0
  if $decision.greeting not-in [always daily off] { return null }

  let folder_then = if $decision.folder != '' { $decision.folder | path expand }
  let folder_now = if ($config | path exists) { $config | path expand }
  if $folder_then != $folder_now { return null }

  let decided = __oracle_modified $file
  for source in [$decision.bank $config $'($config)/config' $'($config)/($decision.own)'] {
    if ($source | path exists) and (__oracle_modified $source) > $decided { return null }
  }
  $decision
}

# The file `taken` holds one byte for each card that was shown, so its length is the number of the next.
def __oracle_print_card [deck: string, decision: record] {
  let position = __oracle_open $'($deck)/taken' | str length
  let rows = __oracle_open $'($deck)/card-($position)' | lines
  if $rows.1? != end { return false }
  '.' | save --append --raw $'($deck)/taken'
  let card = $rows.0 | str replace --regex ($decision.accent + '$') ''
  let in_colour = (is-terminal --stdout) and (__oracle_variable NO_COLOR) == '' and (__oracle_variable TERM) != dumb
  let frame = if $in_colour { [$decision.coloured $decision.after] } else { [$decision.before ''] }
  print ($frame | str replace --all '\n' "\n" | str replace --all '\e' "\e" | str join $card)
  true
}

# Whether the cache was enough to settle this greeting.
def __oracle_greet_from_cache [occasion: string, key: string, folders: record] {
  # People give these two names to other programs, and then nothing reaches Nushell's own.
  if (which ls open).type != [built-in built-in] { return false }
  let decision = __oracle_read_decision $'($folders.cache)/decisions-2/($key)' $folders.config
  if $decision == null { return false }
  if $occasion == '--greet' or $decision.greeting == always {
    return (__oracle_print_card $'($folders.cache)/($decision.deck)' $decision)
  }
  let today = date now | format date %Y-%m-%d
  $decision.greeting == off or ($'($folders.cache)/greeted-($today)' | path exists)
}

def __oracle_run_script [occasion: string, key: string, folders: record] {
  if $nu.os-info.family == unix and (which sh | is-not-empty) {
    ^sh $'($__oracle_skill)/draw.sh' $occasion $key err> /dev/null
  } else {
    let node = if (which node | is-empty) { open $'($__oracle_skill)/node-path' | str trim } else { 'node' }
    ^$node $'($__oracle_skill)/scripts/draw.cjs' $folders.config $folders.cache direct $occasion $key
  }
}

# The occasion is --welcome for a new terminal, which obeys the setting `greeting`, or --greet.
def __oracle_draw [occasion: string] {
  let folders = __oracle_folders
  let key = [ORACLE_LANG LC_ALL LC_MESSAGES LANG] | each {|name| __oracle_variable $name } | prepend greeting | str join ,
  let is_settled = try { __oracle_greet_from_cache $occasion $key $folders } catch { false }
  if not $is_settled {
    try { __oracle_run_script $occasion $key $folders }
  }
}

# Draw a line
def oracle_greet [] { __oracle_draw '--greet' }

# Whether this is a coding agent or a build server. Where `open` is another program, `cat` reads the list.
def __oracle_is_unattended [] {
  let text = if (which open).0.type == built-in { open $__oracle_unattended } else { ^cat $__oracle_unattended err> /dev/null }
  $text | lines | first | split row ' ' | any {|name| (__oracle_variable $name '0') !~ '(?i)^(0|false)$' }
}

# Runs once, at the first prompt, so scripts stay silent. The mark is a list, which no child process inherits.
$env.config.hooks.pre_prompt = $env.config.hooks.pre_prompt? | default [] | append {||
  if '__oracle_greeted' not-in $env {
    $env.__oracle_greeted = []
    let is_terminal = (is-terminal --stdin) and (is-terminal --stdout)
    let quiet = __oracle_variable ORACLE_QUIET
    if $is_terminal and ($quiet == '0' or ($quiet == '' and not (try { __oracle_is_unattended } catch { false }))) {
      __oracle_draw '--welcome'
    }
  }
}
