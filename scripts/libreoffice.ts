import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const COMMANDS = [
  'soffice',
  '/Applications/LibreOffice.app/Contents/MacOS/soffice',
  'C:\\Program Files\\LibreOffice\\program\\soffice.com',
];
const INSTALL = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends libreoffice-calc';

const findLibreOffice = (): string | undefined =>
  COMMANDS.find((command) => !spawnSync(command, ['--version']).error);

/** The command of LibreOffice. On Debian, root gets it installed first if the machine has none. */
function ensureLibreOffice(): string {
  const found = findLibreOffice();
  if (found) return found;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log(`No LibreOffice found. Running: ${INSTALL}`);
    spawnSync(INSTALL, { shell: true, stdio: 'inherit' });
  }
  const installed = findLibreOffice();
  if (installed) return installed;
  throw new Error('Could not get LibreOffice. Install LibreOffice Calc, and put soffice on the PATH.');
}

/** Opens the files in LibreOffice and saves them into `out`. `profile` is a folder for its settings. */
export function convertFiles(
  files: readonly string[],
  filter: string,
  out: string,
  profile: string,
  env: NodeJS.ProcessEnv = {},
): void {
  const settings = `-env:UserInstallation=${pathToFileURL(profile).href}`;
  execFileSync(
    ensureLibreOffice(),
    [settings, '--headless', '--convert-to', filter, '--outdir', out, ...files],
    {
      env: { ...process.env, ...env },
      stdio: 'ignore',
    },
  );
}
