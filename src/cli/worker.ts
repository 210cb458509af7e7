// The detached process behind one consult session: worker.cjs FOLDER
import { work } from '../consult/sessions/worker';

// A worker that cannot even record its failure just ends, which shows as an interrupted session.
work(process.argv[2] ?? '', process.env).then(
  () => process.exit(0),
  () => process.exit(1),
);
