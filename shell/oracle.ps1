# Greets a new terminal with what the CLI decided, starting no process; else it asks the CLI's script.
# Reads oracle's cache, and unattended.txt and the variables that it names, to stay silent for coding agents and build servers.
# Keep to Windows PowerShell 5.1, and to ASCII, as that reads this file in the system's code page.
# It calls .NET and no cmdlet: the first cmdlet of a session loads a module.

$global:__oracle_skill = [IO.Path]::GetDirectoryName($PSScriptRoot) + '/skills/oracle'

# Prints the next card as the CLI decided. Throws where the decision or the deck is missing, stale, spent or damaged.
function global:__oracle_print($occasion, $key, $config, $cache) {
  # Root leaves another user's home alone.
  if ([Environment]::UserName -eq 'root' -and $HOME -ne '/root' -and (Get-Item -Force -LiteralPath $HOME).User -ne 'root') { throw }
  $decision = "$cache/decisions-2/$key"
  $deck, $own, $bank, $folder, $accent, $before, $coloured, $after, $greeting = [IO.File]::ReadAllText($decision).Trim().Split('|')
  if (-not $greeting) { throw }

  # The decision holds if it was made for this settings folder, and is newer than its sources.
  $present = ''
  if ([IO.Directory]::Exists($config)) { $present = [IO.Path]::GetFullPath($config).TrimEnd('/', '\') }
  if ($folder -ne $present) { throw }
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

  $card, $mark = [IO.File]::ReadAllLines("$cache/$deck/card-" + [IO.File]::ReadAllText("$cache/$deck/taken").Length)
  if ($mark -ne 'end') { throw }
  [IO.File]::AppendAllText("$cache/$deck/taken", '.')
  if ($accent) { $card = $card -replace "$accent$" }
  if ($env:NO_COLOR -or $env:TERM -eq 'dumb' -or [Console]::IsOutputRedirected) { $coloured, $after = $before, '' }
  $escape = [string][char]27
  $Host.UI.WriteLine($coloured.Replace('\n', "`n").Replace('\e', $escape) + $card + $after.Replace('\e', $escape))
}

# Started through .NET, the script writes to the terminal itself and leaves $LASTEXITCODE alone.
function global:__oracle_ask($occasion, $key, $config, $cache) {
  $start = [Diagnostics.ProcessStartInfo]@{ FileName = '/bin/sh'; UseShellExecute = $false; RedirectStandardError = $true }
  $words = "$__oracle_skill/draw.sh", $occasion, $key
  if ($env:OS -eq 'Windows_NT') {
    $start.FileName = 'node'
    if (-not (Get-Command node -ErrorAction Ignore)) { $start.FileName = Get-Content -Encoding UTF8 -LiteralPath "$__oracle_skill/node-path" }
    $words = "$__oracle_skill/scripts/draw.cjs", $config, $cache, 'direct', $occasion, $key
  }
  # 5.1 takes no list. Each word goes in quotes, and backslashes before a quote are doubled.
  $start.Arguments = $words -replace '(\\*)"', '$1$1\"' -replace '(?s)^(.*?)(\\*)$', '"$1$2$2"' -join ' '
  $null = [Diagnostics.Process]::Start($start).StandardError.ReadToEnd()
}

# The argument is --welcome for a new terminal, which obeys the setting `greeting`, or --greet.
function global:__oracle_draw($occasion) {
  $ErrorActionPreference = 'SilentlyContinue'
  if ($env:OS -eq 'Windows_NT') {
    $config, $cache = "$env:APPDATA/answer-oracle/Config", "$env:LOCALAPPDATA/answer-oracle/Cache"
  } elseif ($IsMacOS) {
    $config, $cache = "$HOME/Library/Preferences/answer-oracle", "$HOME/Library/Caches/answer-oracle"
  } else {
    $config, $cache = "$HOME/.config/answer-oracle", "$HOME/.cache/answer-oracle"
    if ($env:XDG_CONFIG_HOME) { $config = "$env:XDG_CONFIG_HOME/answer-oracle" }
    if ($env:XDG_CACHE_HOME) { $cache = "$env:XDG_CACHE_HOME/answer-oracle" }
  }
  if ($env:ORACLE_CONFIG_DIR) { $config = $env:ORACLE_CONFIG_DIR }
  if ($env:ORACLE_CACHE_DIR) { $cache = $env:ORACLE_CACHE_DIR }
  $key = "greeting,$env:ORACLE_LANG,$env:LC_ALL,$env:LC_MESSAGES,$env:LANG"
  $errors = $Error.Count
  # A coding agent or a build server is not welcomed, unless ORACLE_QUIET is 0.
  if ($occasion -eq '--welcome' -and -not $env:ORACLE_QUIET) {
    try {
      foreach ($name in [IO.File]::ReadAllLines("$PSScriptRoot/unattended.txt")[0].Split(' ')) {
        if ([Environment]::GetEnvironmentVariable($name) -notmatch '^(0|false|)$') { return }
      }
    } catch { }
  }
  try { __oracle_print $occasion $key $config $cache } catch { try { __oracle_ask $occasion $key $config $cache } catch { } }
  while ($Error.Count -gt $errors) { $Error.RemoveAt(0) }
}

function global:oracle_greet { __oracle_draw '--greet' }

# A profile is also read for `pwsh -Command` and for scripts. A prompt follows only -NoExit, or options that run nothing:
# -Login, -NoLogo, -Interactive, -Sta, -Mta, -NoProfileLoadTime, -WorkingDirectory and -ExecutionPolicy, however shortened.
if (-not $ExecutionContext.SessionState.PSVariable.Get('__oracle_greeted')) {
  $global:__oracle_greeted = $true
  & {
    $options = [Environment]::GetCommandLineArgs() -join "`n"
    $hasPrompt = $options -match '\n-+noe' -or $options -match '^.*(\n-+(l|login|nol\w*|i|int\w*|[sm]ta|nop\w*time|(wd|wo\w*|ep|ex\w*)\n.*))*$'
    $isTerminal = -not ([Console]::IsInputRedirected -or [Console]::IsOutputRedirected)
    if ($hasPrompt -and $isTerminal -and "$env:ORACLE_QUIET" -in '', '0') { __oracle_draw '--welcome' }
  }
}
