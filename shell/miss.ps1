# Asks the CLI's script for a line. oracle.ps1 runs this where the decision or the deck is missing, stale, spent or damaged.
# Keep to Windows PowerShell 5.1, and to ASCII.
param($occasion, $key, $config, $cache, $errors)

$skill = [IO.Path]::GetDirectoryName($PSScriptRoot) + '/skills/oracle'
try {
  # Started through .NET, the script writes to the terminal itself and leaves $LASTEXITCODE alone.
  $start = [Diagnostics.ProcessStartInfo]@{ FileName = '/bin/sh'; UseShellExecute = $false; RedirectStandardError = $true }
  $words = "$skill/draw.sh", $occasion, $key
  if ($env:OS -eq 'Windows_NT') {
    # A bare name would be looked for in the working folder too.
    $node = Get-Command node.exe -CommandType Application -TotalCount 1 -ErrorAction Ignore
    $start.FileName = if ($node) { $node.Path } else { Get-Content -Encoding UTF8 -LiteralPath "$skill/node-path" }
    $words = "$skill/scripts/draw.cjs", $config, $cache, 'direct', $occasion, $key
  }
  # 5.1 takes no list. Each word goes in quotes, and backslashes before a quote are doubled.
  $start.Arguments = $words -replace '(\\*)"', '$1$1\"' -replace '(?s)^(.*?)(\\*)$', '"$1$2$2"' -join ' '
  $null = [Diagnostics.Process]::Start($start).StandardError.ReadToEnd()
} catch { }

# $Error goes back to the length that it had before the greeting.
while ($Error.Count -gt $errors) { $Error.RemoveAt(0) }
