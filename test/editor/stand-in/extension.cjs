// A real provider of language models. It follows script.json, and logs to requests.jsonl, in a
// folder that STAND_IN names.
const { appendFileSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const vscode = require("vscode");

const fileOf = (name) => join(process.env.STAND_IN, name);
const script = () => JSON.parse(readFileSync(fileOf("script.json"), "utf8"));

exports.activate = () => {
  vscode.lm.registerLanguageModelChatProvider("stand-in", {
    provideLanguageModelChatInformation: () =>
      script().models.map((name) => ({
        id: name,
        name,
        family: name,
        version: "1",
        maxInputTokens: 100_000,
        maxOutputTokens: 10_000,
        capabilities: {},
      })),
    provideTokenCount: async (_, text) => String(text).length,
    async provideLanguageModelChatResponse(model, messages, _, progress) {
      const text = messages.flatMap(({ content }) => content.map(({ value }) => value)).join("");
      appendFileSync(fileOf("requests.jsonl"), `${JSON.stringify({ model: model.name, text })}\n`);
      const { reply, error } = script();
      if (error) throw vscode.LanguageModelError[error.kind](error.message);
      // With no reply it never ends, and ignores a cancel.
      if (reply === undefined) await new Promise(() => {});
      for (const part of reply.match(/[^]{1,50}/g))
        progress.report(new vscode.LanguageModelTextPart(part));
    },
  });

  // As the chat would.
  vscode.commands.registerCommand("standIn.callTool", async () => {
    const { tool, input } = script();
    const find = () => vscode.lm.tools.find(({ name }) => name.endsWith(tool));
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 200));
    const { content } = await vscode.lm.invokeTool(find().name, { input });
    writeFileSync(fileOf("result.txt"), content.map(({ value }) => value).join(""));
  });
};
