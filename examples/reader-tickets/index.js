// Reads `ticket:ID` from tickets.json in the project's root, which holds [{ id, title, body }].
import { readFile } from "node:fs/promises";
import { join } from "node:path";

export default function createReader() {
  return {
    name: "tickets",
    async read(input, { root, signal }) {
      // Undefined leaves the input to the next reader.
      if (!input.startsWith("ticket:")) return undefined;
      const id = input.slice("ticket:".length);
      const tickets = JSON.parse(await readFile(join(root, "tickets.json"), { encoding: "utf8", signal }));
      const ticket = tickets.find((each) => String(each.id) === id);
      if (!ticket) throw new Error(`tickets.json has no ticket ${id}`);
      const label = `Ticket ${id}`;
      return [
        { label, text: `# ${ticket.title}\n\n${ticket.body}\n`, origin: { type: "manual", title: label } },
      ];
    },
  };
}
