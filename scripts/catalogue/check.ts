// Checks what tsc cannot about the catalogue of messages. Run it from the project's root:
//   node scripts/run.mjs scripts/catalogue/check.ts
import { ts } from './compiler.ts';
import { report } from './report.ts';

const root = process.cwd();
const config = ts.getParsedCommandLineOfConfigFile('tsconfig.json', undefined, {
  ...ts.sys,
  onUnRecoverableConfigFileDiagnostic: ({ messageText }) => {
    console.error(ts.flattenDiagnosticMessageText(messageText, '\n'));
  },
});
if (!config) process.exit(1);

const lines = report(ts.createProgram(config.fileNames, config.options), root);
for (const line of lines) console.error(line);
if (lines.length) process.exitCode = 1;
