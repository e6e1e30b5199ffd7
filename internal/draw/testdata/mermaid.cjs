// Has Mermaid draw the flowchart on standard input, and prints the SVG.
const {readFileSync} = require("node:fs");
const {pathToFileURL} = require("node:url");

import(pathToFileURL(require.resolve("mermaid"))).then(async ({default: mermaid}) => {
  const {svg} = await mermaid.render("plan", readFileSync(0, "utf8"));
  console.log(svg);
});
