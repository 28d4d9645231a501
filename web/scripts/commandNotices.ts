/** Prints the licences of all that the command holds, when it is built for the target that is named. */

import { crates, notices } from "./notices";

const [target] = process.argv.slice(2);
if (!target) throw new Error("name a target, such as x86_64-unknown-linux-gnu");
process.stdout.write(notices(crates("puzzlebook", target)));
