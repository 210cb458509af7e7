function global:__oracle_complete($typed, $command, $cursor) {
  $place = $word = ''
  foreach ($element in $command.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor }) {
    $word = $element.Extent.Text
    if ("$place/$word" -cin @('/draw', '/answers', '/answers/add', '/answers/remove', '/answers/list', '/answers/import', '/answers/packs', '/answers/hide', '/answers/unhide', '/answers/hidden', '/config', '/install', '/uninstall', '/doctor', '/init', '/completion', '/akinator', '/akinator/play', '/akinator/secret', '/akinator/secret/commit', '/akinator/secret/reveal', '/akinator/secret/verify', '/akinator/secret/add', '/akinator/leaderboard', '/akinator/leaderboard/record', '/akinator/leaderboard/show', '/consult', '/models', '/status', '/session', '/restart', '/tui', '/mcp', '/login', '/serve', '/bridge', '/bridge/host', '/bridge/client', '/bridge/doctor')) { $place = "$place/$word" }
  }
  $offers = switch -Wildcard -CaseSensitive ("$place $word") {
    ' --lang' { @('zh', 'en'); break }
    ' --conversation' { @('zh', 'en'); break }
    ' --series' { @('courage', 'comfort', 'wonder', 'timing', 'play', 'own'); break }
    ' -n' { @(); break }
    ' *' { @('zh', 'en', 'draw', 'answers', 'config', 'install', 'uninstall', 'doctor', 'init', 'completion', 'akinator', 'consult', 'models', 'status', 'session', 'restart', 'tui', 'mcp', 'login', 'serve', 'bridge', '--lang', '--conversation', '--today', '--series', '-n', '--plain', '--json', '--stdin', '--version', '--help'); break }
    '/draw --lang' { @('zh', 'en'); break }
    '/draw --conversation' { @('zh', 'en'); break }
    '/draw --series' { @('courage', 'comfort', 'wonder', 'timing', 'play', 'own'); break }
    '/draw -n' { @(); break }
    '/draw *' { @('zh', 'en', '--lang', '--conversation', '--today', '--series', '-n', '--plain', '--json', '--stdin', '--help'); break }
    '/answers *' { @('add', 'remove', 'list', 'import', 'packs', 'hide', 'unhide', 'hidden', '--help'); break }
    '/answers/add --lang' { @('zh', 'en'); break }
    '/answers/add *' { @('--json', '--lang', '--help'); break }
    '/answers/remove --lang' { @('zh', 'en'); break }
    '/answers/remove --pack' { @(); break }
    '/answers/remove *' { @('--json', '--lang', '--pack', '--help'); break }
    '/answers/list --lang' { @('zh', 'en'); break }
    '/answers/list *' { @('--json', '--lang', '--all', '--help'); break }
    '/answers/import --lang' { @('zh', 'en'); break }
    '/answers/import --as' { @(); break }
    '/answers/import --format' { @('list', 'fortune', 'json', 'csv'); break }
    '/answers/import --encoding' { @(); break }
    '/answers/import *' { @('--json', '--lang', '--as', '--format', '--encoding', '--dry-run', '--help'); break }
    '/answers/packs *' { @('--json', '--help'); break }
    '/answers/hide --lang' { @('zh', 'en'); break }
    '/answers/hide *' { @('--json', '--lang', '--last', '--help'); break }
    '/answers/unhide *' { @('--json', '--help'); break }
    '/answers/hidden *' { @('--json', '--help'); break }
    '/config lang' { @('auto', 'zh', 'en'); break }
    '/config greeting' { @('always', 'daily', 'off'); break }
    '/config style' { @('full', 'line', 'plain'); break }
    '/config colour' { @('magenta', 'red', 'green', 'yellow', 'blue', 'cyan', 'none'); break }
    '/config script' { @('auto', 'simplified', 'traditional'); break }
    '/config series' { @('all', 'courage', 'comfort', 'wonder', 'timing', 'play', 'own'); break }
    '/config *' { @('lang', 'greeting', 'style', 'colour', 'script', 'series', '--unset', '--json', '--help'); break }
    '/install *' { @('bash', 'zsh', 'fish', 'powershell', 'nushell', 'hook', '--global', '--file', '--shared', '--dry-run', '--json', '--help'); break }
    '/uninstall *' { @('bash', 'zsh', 'fish', 'powershell', 'nushell', 'hook', '--global', '--dry-run', '--json', '--help'); break }
    '/doctor --site' { @('chatgpt', 'gemini'); break }
    '/doctor *' { @('--json', '--site', '--help'); break }
    '/init *' { @('bash', 'zsh', 'fish', 'powershell', 'nushell', '--help'); break }
    '/completion *' { @('bash', 'zsh', 'fish', 'powershell', 'nushell', '--help'); break }
    '/akinator *' { @('play', 'secret', 'leaderboard', '--help'); break }
    '/akinator/play --mode' { @('oracle-guesses', 'user-guesses', 'claude-guesses'); break }
    '/akinator/play --domain' { @('character', 'animal', 'object'); break }
    '/akinator/play --limit' { @('25', '20', 'none'); break }
    '/akinator/play --lang' { @('zh', 'en'); break }
    '/akinator/play *' { @('--mode', '--domain', '--limit', '--lang', '--help'); break }
    '/akinator/secret *' { @('commit', 'reveal', 'verify', 'add', '--help'); break }
    '/akinator/secret/commit --domain' { @('character', 'animal', 'object'); break }
    '/akinator/secret/commit *' { @('--domain', '--stdin', '--json', '--help'); break }
    '/akinator/secret/reveal --hash' { @(); break }
    '/akinator/secret/reveal *' { @('--hash', '--stdin', '--json', '--help'); break }
    '/akinator/secret/verify --hash' { @(); break }
    '/akinator/secret/verify --salt' { @(); break }
    '/akinator/secret/verify --secret' { @(); break }
    '/akinator/secret/verify *' { @('--hash', '--salt', '--secret', '--stdin', '--json', '--help'); break }
    '/akinator/secret/add --domain' { @('character', 'animal', 'object'); break }
    '/akinator/secret/add *' { @('--domain', '--stdin', '--json', '--help'); break }
    '/akinator/leaderboard *' { @('record', 'show', '--help'); break }
    '/akinator/leaderboard/record --mode' { @('claude-guesses', 'user-guesses', 'terminal-oracle-guesses', 'terminal-user-guesses'); break }
    '/akinator/leaderboard/record --limit' { @('25', '20', 'none'); break }
    '/akinator/leaderboard/record --secret' { @(); break }
    '/akinator/leaderboard/record --domain' { @('character', 'animal', 'object'); break }
    '/akinator/leaderboard/record --questions' { @(); break }
    '/akinator/leaderboard/record --outcome' { @('guessed', 'not-guessed'); break }
    '/akinator/leaderboard/record --note' { @(); break }
    '/akinator/leaderboard/record --date' { @(); break }
    '/akinator/leaderboard/record *' { @('--mode', '--limit', '--secret', '--domain', '--questions', '--outcome', '--note', '--date', '--stdin', '--json', '--help'); break }
    '/akinator/leaderboard/show --mode' { @('claude-guesses', 'user-guesses', 'terminal-oracle-guesses', 'terminal-user-guesses'); break }
    '/akinator/leaderboard/show --limit' { @('25', '20', 'none'); break }
    '/akinator/leaderboard/show *' { @('--mode', '--limit', '--stdin', '--json', '--help'); break }
    '/consult -p' { @(); break }
    '/consult --prompt' { @(); break }
    '/consult -f' { @(); break }
    '/consult --file' { @(); break }
    '/consult -m' { @(); break }
    '/consult --model' { @(); break }
    '/consult --models' { @(); break }
    '/consult -e' { @('api', 'browser', 'paste'); break }
    '/consult --engine' { @('api', 'browser', 'paste'); break }
    '/consult --base-url' { @(); break }
    '/consult --remote-host' { @(); break }
    '/consult --cookies' { @(); break }
    '/consult --followup' { @(); break }
    '/consult --max-input' { @(); break }
    '/consult -s' { @(); break }
    '/consult --slug' { @(); break }
    '/consult --write-output' { @(); break }
    '/consult --system' { @(); break }
    '/consult --reasoning-effort' { @('none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'); break }
    '/consult --reasoning-mode' { @('standard', 'pro'); break }
    '/consult --max-output' { @(); break }
    '/consult --timeout' { @(); break }
    '/consult --zombie-timeout' { @(); break }
    '/consult --remote-token' { @(); break }
    '/consult *' { @('--prompt', '--file', '--diff', '--staged', '--diff-only', '--model', '--models', '--engine', '--base-url', '--remote-host', '--cookies', '--followup', '--keep-secrets', '--render', '--copy', '--dry-run', '--files-report', '--max-input', '--slug', '--wait', '--no-wait', '--force', '--write-output', '--system', '--search', '--reasoning-effort', '--reasoning-mode', '--max-output', '--timeout', '--raw', '--zombie-timeout', '--remote-token', '--json', '--help'); break }
    '/models *' { @('--json', '--help'); break }
    '/status --hours' { @(); break }
    '/status --limit' { @(); break }
    '/status --grep' { @(); break }
    '/status --zombie-timeout' { @(); break }
    '/status *' { @('--hours', '--limit', '--grep', '--all', '--clear', '--zombie-timeout', '--json', '--help'); break }
    '/session --answer' { @(); break }
    '/session --zombie-timeout' { @(); break }
    '/session --remote-token' { @(); break }
    '/session *' { @('--cancel', '--render', '--delete', '--force', '--answer', '--no-wait', '--raw', '--zombie-timeout', '--remote-token', '--json', '--help'); break }
    '/restart -s' { @(); break }
    '/restart --slug' { @(); break }
    '/restart --write-output' { @(); break }
    '/restart --system' { @(); break }
    '/restart --reasoning-effort' { @('none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'); break }
    '/restart --reasoning-mode' { @('standard', 'pro'); break }
    '/restart --max-output' { @(); break }
    '/restart --timeout' { @(); break }
    '/restart --zombie-timeout' { @(); break }
    '/restart --remote-token' { @(); break }
    '/restart -m' { @(); break }
    '/restart --model' { @(); break }
    '/restart --base-url' { @(); break }
    '/restart *' { @('--slug', '--wait', '--no-wait', '--force', '--write-output', '--system', '--search', '--reasoning-effort', '--reasoning-mode', '--max-output', '--timeout', '--raw', '--zombie-timeout', '--remote-token', '--json', '--model', '--base-url', '--keep-secrets', '--help'); break }
    '/tui *' { @('--help'); break }
    '/mcp *' { @('--help'); break }
    '/login *' { @('chatgpt', 'gemini', '--help'); break }
    '/serve --host' { @(); break }
    '/serve --port' { @(); break }
    '/serve --token' { @(); break }
    '/serve *' { @('--host', '--port', '--token', '--json', '--help'); break }
    '/bridge *' { @('host', 'client', 'doctor', '--help'); break }
    '/bridge/host --host' { @(); break }
    '/bridge/host --port' { @(); break }
    '/bridge/host --token' { @(); break }
    '/bridge/host --ssh' { @(); break }
    '/bridge/host --connection-file' { @(); break }
    '/bridge/host *' { @('--host', '--port', '--token', '--json', '--ssh', '--connection-file', '--help'); break }
    '/bridge/client --remote-host' { @(); break }
    '/bridge/client *' { @('--remote-host', '--json', '--help'); break }
    '/bridge/doctor *' { @('--json', '--help'); break }
  }
  $offers | Where-Object { $_ -and $_.StartsWith($typed) -and ($typed -or $_ -notlike '-*') }
}
