#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import * as collect from "./commands/collect.ts";
import * as evaluate from "./commands/evaluate.ts";
import * as serve from "./commands/serve.ts";
import * as train from "./commands/train.ts";

const program = new Command("ccs-lens").description(manifest.description).version(manifest.version);
for (const command of [train, evaluate, collect, serve]) command.register(program);

await program.parseAsync();
