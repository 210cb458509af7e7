// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the syntax of shells and workflows
import { generateKeyPairSync } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { maskSecrets } from '../../src/consult/bundle/secrets';
import { isFile } from '../../src/platform/programs';
import { consultUser } from '../support/providers';
import { sandbox } from '../support/sandbox';
import { ROOT } from '../support/tools';

// Put together here, so that no scanner takes this file for a leak.
const made = (prefix, length) => prefix + 'aB3dE5gH7jK9mN1pQ2rS4tU6vW8xY0zC'.repeat(3).slice(0, length);

it.each([
  ...[
    made('sk-proj-', 48),
    made('sk-ant-api03-', 60),
    made('ghp_', 36),
    made('github_pat_', 60),
    made('sk_live_', 24),
    made('xoxb-12-', 24),
    made('AIza', 35),
    made('hf_', 34),
    made('npm_', 36),
    made('xai-', 60),
    `AKIA${'Q7'.repeat(8)}`,
    `${made('eyJ', 20)}.${made('eyJ', 20)}.${made('', 20)}`,
  ].map((token) => ['a.ts', 'call("§")', token]),
  ['a.ts', "connect('postgres://app:§@db/main')", 'hunter2'],
  ['a.md', 'redis://:§@cache:6379', 'p@ss%2Fw0rd'],
  ['.env', 'AWS_SECRET_ACCESS_KEY=§', 'wJal/K7MDENG+bPxRfiCY'],
  ['.env.local', 'JWT_SECRET=§ # mine', 'supersecret'],
  ['.env', 'DB_PASS="§"', 'two words'],
  ['run.sh', 'export PGPASSWORD=§', 'letmein'],
  ['run.sh', 'mysql --password=§ db', 'hunter22'],
  ['run.sh', 'curl -H "Authorization: Bearer §"', made('', 30)],
  ['compose.yml', '      - POSTGRES_PASSWORD=§', 'letmein'],
  ['values.yaml', '  password: §', 'letmein'],
  ['app.properties', 'spring.datasource.password = §', 'letmein'],
  ['.npmrc', '//registry.example/:_authToken=§', made('', 36)],
  ['a.json', '{ "client_secret": "§", "id": 1 }', made('', 24)],
  ['a.json', '"Db": "Server=x;Password=§;Port=1"', 'Hunter2!'],
  ['a.py', "SECRET_KEY = '§'", 'django-insecure-4$k#x!9'],
  ['a.ts', "const apiKey: string = '§';", made('', 32)],
  ['a.ts', "const user = { password: '§' };", 'S3cret!pw'],
  ['a.go', 'token := "§"', '9f86d081884c7d659a2feaa0c55ad015'],
  ['pom.xml', '<password>§</password>', 'letmein'],
  ['a.txt', 'https://example.com/x?access_token=§&page=2', made('', 30)],
  ['stdin', '+JWT_SECRET=§', 'supersecret'],
  ['stdin', '-  password: §', 'hunter22'],
])('masks %s: %s', (path, line, secret) => {
  expect(maskSecrets(`first\r\n${line.replace('§', () => secret)}\r\nlast`, path)).toEqual({
    text: `first\r\n${line.replace('§', '[masked]')}\r\nlast`,
    secrets: [{ line: 2, kind: expect.not.stringContaining(secret) }],
  });
});

const HEX = '9f86d081884c7d659a2feaa0c55ad015';
const BASE64 = `${made('n/k+', 39)}=`;
const TYPED = 'Tr0ub4dor-9';
const base64 = (text) => Buffer.from(text).toString('base64');

it.each([
  ['.env', 'MAILGUN_KEY=§', HEX],
  ['.env', 'API_KEY_WEATHER=§', HEX],
  ['.env', 'DB_PASSWORD_PROD=§', 'letmein'],
  ['.env', 'DB_PASSWORD=§', 'a<b"c\'9'],
  ['.env', 'SMTP_PASS=§ # app', 'abcd efgh ijkl mnop'],
  ['.env', 'DB_PASSWORD=§', '!Passw0rd'],
  ['.env', 'DB_PASSWORD=§', '@dmin123'],
  ['.env', 'HASH_SALT=§', BASE64],
  ['compose.yml', '      - "MYSQL_ROOT_PASSWORD=§"', 'letmein'],
  ['compose.yml', '  DB_PASSWORD: ${DB_PASSWORD:-§}', 'letmein'],
  ['compose.yml', '  command: redis-server --requirepass §', TYPED],
  ['application.yml', '  password: ${DB_PASSWORD:§}', 'letmein'],
  ['pod.yaml', '  - name: DB_PASSWORD\n    value: §', 'letmein'],
  ['pod.yaml', '  - name: API_TOKEN\n    value: "§"', HEX],
  ['task.json', '{ "name": "DB_PASSWORD", "value": "§" }', TYPED],
  ['web.config', '<add key="SmtpPassword" value="§" />', TYPED],
  ['Info.plist', '<key>API_KEY</key>\n<string>§</string>', HEX],
  ['main.tf', 'variable "db_password" {\n  type = string\n  default = "§"\n}', TYPED],
  ['prod.tfvars', 'db_password   = "§"', 'letmein'],
  ['a.php', "define('DB_PASSWORD', '§');", TYPED],
  ['a.py', 'os.environ["API_KEY"] = "§"', HEX],
  ['a.py', 'os.getenv("DB_PASSWORD", "§")', TYPED],
  ['a.js', "const s = process.env.JWT_SECRET || '§';", TYPED],
  ['A.java', 'props.put("password", "§");', TYPED],
  ['a.js', "auth: { user: 'a', pass: '§' }", TYPED],
  ['a.js', "const mailgunKey = '§';", HEX],
  ['a.rs', 'const API_KEY: &str = "§";', HEX],
  ['a.go', 'var apiKey string = "§"', HEX],
  ['a.h', '#define WIFI_PASSWORD "§"', TYPED],
  ['build.gradle', '  storePassword "§"', TYPED],
  ['a.go', 'sql.Open("mysql", "root:§@tcp(db:3306)/app")', TYPED],
  ['Makefile', 'API_TOKEN ?= §', HEX],
  ['Dockerfile', 'ENV DB_PASSWORD §', TYPED],
  ['config.fish', 'set -gx API_TOKEN §', HEX],
  ['a.ps1', '$env:DB_PASSWORD = "§"', TYPED],
  ['redis.conf', 'requirepass §', TYPED],
  ['.netrc', 'machine a login b password §', 'letmein'],
  ['.pgpass', 'db:5432:app:me:§', 'letmein'],
  ['config/master.key', '§', HEX],
  ['rclone.conf', 'key = §', BASE64],
  ['rclone.conf', 'pass = §', HEX],
  ['wg0.conf', 'PresharedKey = §', BASE64],
  ['.docker/config.json', '"auth": "§"', 'dXNlcjpUcjB1YjRkb3ItOQ=='],
  ['a.sh', 'mysql -u root -p§ db', TYPED],
  ['a.sh', 'curl -s -u admin:§ $URL', TYPED],
  ['a.sh', 'sshpass -p § ssh -p 2222 a', TYPED],
  ['a.sh', 'docker run -e POSTGRES_PASSWORD=§ postgres', 'letmein'],
  ['a.sh', 'tool --token § go', HEX],
  ['a.sh', 'java -Ddb.password=§ -jar a.jar', TYPED],
  ['a.sh', 'curl -H "X-Api-Key: §" $URL', HEX],
  ['a.sh', 'curl -H "Authorization: token §"', HEX],
  ['a.sql', "CREATE USER a IDENTIFIED BY '§';", 'letmein'],
  ['a.sql', "ALTER ROLE app WITH PASSWORD '§';", 'letmein'],
  ['a.md', 'smtp://me@example.com:§@smtp.example.com', TYPED],
  ['a.log', '{"body":"{\\"password\\":\\"§\\"}"}', TYPED],
  ['stdin', '      POSTGRES_PASSWORD: §', 'letmein'],
  ['stdin', './.env:3:DB_PASSWORD=§', 'letmein'],
  ['stdin', 'level=info password=§ user=me', TYPED],
  ['stdin', '\u001b[32m+DB_PASSWORD=§\u001b[m', TYPED],
  ['prompt', 'My password is §, why does it fail?', TYPED],
  ['prompt', 'I set api_key=§ and get 401', HEX],
  ['prompt', 'Why is the token § refused?', HEX],
  ['prompt', '我设置了DB_PASSWORD=§，为什么连不上', TYPED],
  ['s.yaml', 'kind: Secret\ndata:\n  db: §\nmetadata:\n  name: mine', 'VHIwdWI0ZG9y'],
  ['a.cs', '"Server=x;Uid=a;Pwd=§;"', TYPED],
  ['strings.xml', '<string name="maps_api_key">§</string>', HEX],
  ['wp-config.php', "define('NONCE_SALT',   '§');", 'k${ 7>Qz|`m2]T%s+Lw#9~Ye(4^Rb;Xn!0-Gd}Vh?3=Uc@8*Jp'],
  ['sites.xml', '<Pass encoding="base64">§</Pass>', base64(TYPED)],
  ['kubeconfig', 'client-key-data: §', base64('-----BEGIN EC PRIVATE KEY-----\nabc')],
  ['a.json', '".dockerconfigjson": "§"', base64('{"auths":{"registry":{"auth":"dTpw"}}}')],
  ...[made('dckr_pat_', 27), made('hvs.', 90), made('ntn_', 46), made('glc_', 60), `dapi${HEX}`].map((token) => [
    'a.ts',
    'call("§")',
    token,
  ]),
])('masks only the value in %s: %j', (path, form, secret) => {
  for (const lineEnd of ['\n', '\r\n']) {
    const text = `${form}\n`.replaceAll('\n', lineEnd);
    expect(
      maskSecrets(
        text.replace('§', () => secret),
        path,
      ).text,
    ).toBe(text.replace('§', '[masked]'));
  }
});

const pem = (type, options) => generateKeyPairSync(type, options).privateKey.export({ type: 'pkcs8', format: 'pem' });

it.each([
  ['a file', (key) => key],
  ['JSON', (key) => JSON.stringify({ private_key: key })],
  ['YAML', (key) => `key: |\n${key.replace(/^(?=.)/gm, '  ')}`],
  ['a removal in a diff', (key) => key.replace(/^(?=.)/gm, '-')],
  ['joined strings', (key) => key.replace(/^(.+)$/gm, '"$1\\n" +')],
  [
    'the form of ssh.com',
    (key) => key.replace(/-----(.*) PRIVATE KEY-----/g, '---- $1 SSH2 ENCRYPTED PRIVATE KEY ----'),
  ],
  ['a cut-off paste', (key) => key.slice(0, key.lastIndexOf('-----END'))],
])('masks a private key in %s, and keeps the line numbers', (_, form) => {
  for (const key of [pem('rsa', { modulusLength: 1024 }), pem('ed25519')]) {
    const { text, secrets } = maskSecrets(form(key), 'a');
    expect(key.split('\n').filter((row) => /^[^-]{8}/.test(row) && text.includes(row.slice(2)))).toEqual([]);
    expect([text.split('\n').length, secrets.length]).toEqual([form(key).split('\n').length, 1]);
  }
});

it.each([
  ['a.ts', 'const password = request.body.password;'],
  ['a.ts', "const API_KEY = process.env.API_KEY ?? '';"],
  ['a.ts', "labels = { password: 'Enter your password', token: 'access_token', secret: 'client-secret' }"],
  ['a.ts', 'interface User { password: string; apiKey: Base64String }'],
  ['a.ts', "if (pem.startsWith('-----BEGIN PRIVATE KEY-----')) return parseTheWholeThingAsPkcs8(pem);"],
  ['a.py', 'connect(password=db_password1, token=token)'],
  ['a.py', 'url = f"postgres://{user}:{password}@{host}"'],
  ['a.css', '.sk-fading-circle-container-large { }'],
  ['ci.yml', '  token: ${{ secrets.GITHUB_TOKEN }}\n  id-token: write\n  key: node-cache-20240101'],
  ['.env.example', 'API_KEY=your-key-here\nSECRET=\nDB_PASSWORD=$OTHER\nMAX_TOKENS=4096'],
  ['a.md', 'http://localhost:3000/@scope and ssh://git@host:22/x and https://user:password@host'],
  ['a.go', 'c.PrivateKey = testEd25519PrivateKey\n{hexKey: hexPKCS8TestPKCS1Key}\n#define TEST_PASS 0x00800000'],
  ['config/locales/de.yml', '  password: Passwort\n  secret: "Streng geheim"'],
  ['stdin', '--- PASS: TestLogin2 (0.00s)\nPASS: test-read\nPASS src/utf8.test.ts\nPWD=/srv/app2'],
  ['stdin', 'pbkdf2(password: Uint8Array, salt: Uint8Array)\n  secret: this.secret,\nthis.secret = webhookSecret;'],
  ['prompt', 'The password is base64-encoded, the secret is SHA256 and the token is expired. Why?'],
  ['a.sh', 'mysql -p app; mysql -p"$PASS"; curl -u "$USER:$PASS"; sshpass -f file ssh -p 2222 host'],
  [
    'a.yml',
    `  public_key: ${BASE64}\n  key_id: ${HEX}\n  next-token: ${HEX}\n  tls.crt: ${base64('-----BEGIN CERTIFICATE-----')}`,
  ],
  ['a.ts', `list = [{ key: '${HEX}' }, 'password', 'address1']; "AWS::IAM::AccessKey": "${HEX}"`],
  ['a.json', '"arn:aws:secretsmanager:eu-west-1:1:secret:MyDatabase-a1b2c3"'],
  ['a.yml', 'kind: Secret\nmetadata:\n  name: mine\n---\nkind: ConfigMap\ndata:\n  colour: green'],
])('leaves %s alone: %s', (path, text) => expect(maskSecrets(text, path)).toEqual({ text, secrets: [] }));

it.each(['undici/lib', 'openai/src', 'commander/lib'])('finds nothing in the source of %s', (folder) => {
  const files = readdirSync(`${ROOT}/node_modules/${folder}`, { recursive: true }).filter((name) =>
    /\.[jt]s$/.test(name),
  );
  expect(files.length).toBeGreaterThan(3);
  expect(
    files.filter(
      (name) => maskSecrets(readFileSync(`${ROOT}/node_modules/${folder}/${name}`, 'utf8'), name).secrets.length,
    ),
  ).toEqual([]);
});

it('never changes the number of lines, and leaves no token', () => {
  const piece = fc.constantFrom(
    '\n',
    ' ',
    '=',
    ':',
    '"',
    "'",
    '@',
    'DB_PASSWORD',
    'token',
    'a://u:',
    'hunter22',
    made('ghp_', 36),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), fc.constantFrom('.env', 'a.ts'), (pieces, path) => {
      const { text } = maskSecrets(pieces.join(''), path);
      expect(text.split('\n')).toHaveLength(pieces.join('').split('\n').length);
      expect(text).not.toMatch(/\bghp_aB3/);
    }),
  );
});

it('masks what is shown, sent and stored, and says where', async () => {
  const { box, requests } = await consultUser();
  box.write('app.env', 'PORT=1\nJWT_SECRET=supersecret\n');
  const args = ['-p', `Why is ${made('ghp_', 36)} refused?`, '-f', 'app.env'];
  const shown = await box.call([...args, '--render']);
  const sent = await box.call(args);
  expect(shown.stdout).toContain('2 | JWT_SECRET=[masked-2]');
  expect(sent).toMatchObject({ status: 0, stderr: expect.stringContaining('app.env:2') });
  expect(JSON.stringify([shown, sent, requests.map(({ body }) => body)])).not.toMatch(/supersecret|ghp_/i);
  const stored = readdirSync(box.path('.oracle'), { recursive: true })
    .map((name) => box.path('.oracle', name))
    .filter(isFile)
    .map(box.read)
    .join('');
  expect(stored).toContain('JWT_SECRET=[masked-2]');
  expect(stored).not.toMatch(/supersecret|ghp_/i);
});

it('sends secrets as they are with --keep-secrets, and still says where', () => {
  const box = sandbox();
  box.write('app.env', 'JWT_SECRET=supersecret\n');
  const { stdout, stderr } = box.oracle(['-p', 'Why?', '-f', 'app.env', '--render', '--keep-secrets']);
  expect([stdout, stderr]).toEqual([expect.stringContaining('=supersecret'), expect.stringContaining('app.env:1')]);
});
