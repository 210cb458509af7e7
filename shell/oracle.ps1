# Greets a new terminal with the next card, as the CLI decided, starting no process. On a miss, miss.ps1 takes over.
# Reads oracle's cache, and unattended.txt and the variables that it names, to stay silent for coding agents and build servers.
# Keep to Windows PowerShell 5.1, and to ASCII, as that reads this file in the system's code page.
# Keep it short, and free of cmdlets: every statement is compiled at each start, and the first cmdlet loads a module.

# Empty the first time that this file is read.
$__oracle_loaded = "$function:__oracle_draw"

# The argument is --welcome for a new terminal, which obeys the setting `greeting`, or --greet.
function global:__oracle_draw($occasion) {
  $ErrorActionPreference = 'SilentlyContinue'
  if ($env:OS -eq 'Windows_NT') {
    $config = "$env:APPDATA/answer-oracle/Config"
    $cache = "$env:LOCALAPPDATA/answer-oracle/Cache"
  } elseif ($IsMacOS) {
    $config = "$HOME/Library/Preferences/answer-oracle"
    $cache = "$HOME/Library/Caches/answer-oracle"
  } else {
    $config = "$HOME/.config/answer-oracle"
    $cache = "$HOME/.cache/answer-oracle"
    if ($env:XDG_CONFIG_HOME) { $config = "$env:XDG_CONFIG_HOME/answer-oracle" }
    if ($env:XDG_CACHE_HOME) { $cache = "$env:XDG_CACHE_HOME/answer-oracle" }
  }
  if ($env:ORACLE_CONFIG_DIR) { $config = $env:ORACLE_CONFIG_DIR }
  if ($env:ORACLE_CACHE_DIR) { $cache = $env:ORACLE_CACHE_DIR }
  $key = "greeting,$env:ORACLE_LANG,$env:LC_ALL,$env:LC_MESSAGES,$env:LANG"
  $errors = $Error.Count

  # Whatever is missing, stale, spent or damaged throws.
  try {
    # A coding agent or a build server is not welcomed, unless ORACLE_QUIET is 0.
    if ($occasion -eq '--welcome' -and -not $env:ORACLE_QUIET) {
      foreach ($name in [IO.File]::ReadAllLines("$PSScriptRoot/unattended.txt")[0].Split(' ')) {
        if ([Environment]::GetEnvironmentVariable($name) -notmatch '^(0|false|)$') { return }
      }
    }
    # Root leaves another user's home alone. This is Get-Item -Force -LiteralPath, without its module.
    if ([Environment]::UserName -eq 'root' -and $HOME -ne '/root') {
      if ($ExecutionContext.InvokeProvider.Item.Get($HOME, $true, $true)[0].UnixStat.UserId -ne 0) { throw }
    }

    # The decision holds if it is whole, was made for this settings folder, and is newer than its sources.
    $decision = "$cache/decisions-2/$key"
    # A pipe has no length, and opening it would wait for ever.
    if (-not ([IO.FileInfo]$decision).Length) { throw }
    $deck, $own, $bank, $folder, $accent, $before, $coloured, $after, $greeting = [IO.File]::ReadAllLines($decision)[0].Split('|')
    $present = ''
    if ([IO.Directory]::Exists($config)) { $present = [IO.Path]::GetFullPath("$config/.") }
    if (-not $greeting -or $folder -ne $present) { throw }
    $decided = [IO.File]::GetLastWriteTimeUtc($decision)
    foreach ($path in $bank, $config, "$config/config", "$config/$own") {
      $file = [IO.FileInfo]$path
      if ($IsCoreCLR -and $file.LinkTarget) { $file = $file.ResolveLinkTarget($true) }
      if ($file.LastWriteTimeUtc -gt $decided) { throw }
    }

    if ($occasion -eq '--welcome' -and $greeting -ne 'always') {
      $today = [DateTime]::Now.ToString('yyyy-MM-dd', [cultureinfo]::InvariantCulture)
      if ($greeting -eq 'off' -or [IO.File]::Exists("$cache/greeted-$today")) { return }
      throw # The CLI settles which terminal is the day's first.
    }

    $taken = ([IO.FileInfo]"$cache/$deck/taken").Length
    if (-not $taken -or -not ([IO.FileInfo]"$cache/$deck/card-$taken").Length) { throw }
    $card, $mark = [IO.File]::ReadAllLines("$cache/$deck/card-$taken")
    if ($mark -ne 'end') { throw }
    [IO.File]::AppendAllText("$cache/$deck/taken", '.')
    if ($accent) { $card = $card -replace "$accent$" }
    if ($env:NO_COLOR -or $env:TERM -eq 'dumb' -or [Console]::IsOutputRedirected) { $coloured, $after = $before, '' }
    $escape = [string][char]27
    $Host.UI.WriteLine($coloured.Replace('\n', "`n").Replace('\e', $escape) + $card + $after.Replace('\e', $escape))
  } catch {
    & "$PSScriptRoot/miss.ps1" $occasion $key $config $cache $errors
  }
}

function global:oracle_greet { __oracle_draw '--greet' }

if ($__oracle_loaded -or [Console]::IsInputRedirected -or [Console]::IsOutputRedirected) { return }
if ($env:ORACLE_QUIET -and $env:ORACLE_QUIET -ne '0') { return }

# A profile is also read for `pwsh -Command` and for scripts. A prompt follows only -NoExit, or options that run nothing:
# -Login, -NoLogo, -Interactive, -Sta, -Mta, -NoProfileLoadTime, -WorkingDirectory and -ExecutionPolicy, however shortened.
$__oracle_prompting = '(?i)\n-+noe|^.*(\n-+(l|login|nol\w*|i|int\w*|[sm]ta|nop\w*time|(wd|wo\w*|ep|ex\w*)\n.*))*$'
if ([regex]::IsMatch([Environment]::GetCommandLineArgs() -join "`n", $__oracle_prompting)) { __oracle_draw '--welcome' }
