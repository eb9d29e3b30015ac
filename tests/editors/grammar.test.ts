// The extension's grammar, in the tokenizer that VS Code uses.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { type IGrammar, INITIAL, parseRawGrammar, Registry } from "vscode-textmate";
import { BUILD, ROOT } from "./support";

let grammar: IGrammar;

before(async () => {
  await loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const path = join(BUILD, "vsix/smal.tmLanguage.json");
  const registry = new Registry({
    onigLib: Promise.resolve({ createOnigScanner, createOnigString }),
    loadGrammar: async () => parseRawGrammar(readFileSync(path, "utf8"), path),
  });
  const loaded = await registry.loadGrammar("source.smal");
  assert.ok(loaded);
  grammar = loaded;
});

/** The line with each coloured token but an operator as <KIND TEXT>. */
function marked(line: string): string {
  const pieces = grammar.tokenizeLine(line, INITIAL).tokens.map((token) => {
    const text = line.slice(token.startIndex, token.endIndex);
    const kind = token.scopes[1]?.match(
      /comment|string|label|macro|kind|directive|instruction|register|parameter|numeric|storage|support|constant(?=\.smal)/,
    );
    return kind ? `<${kind[0]} ${text}>` : text;
  });
  return pieces.join("");
}

const LINES = [
  '<label MAIN>: <instruction STORE> <register R1>,<register R2>,RETAD <comment ; it\'s "saved">',
  "<label A>:<label B> : <instruction LOAD> <register PC>,<register R15>,R16+R1X",
  "<instruction JUMPS> <register RA>",
  "<label W>: <storage W> W,<numeric #FF>,<numeric 2#1010>,<numeric 36#z>,X2",
  "<constant END> = <numeric 4>",
  "<constant S>=:<numeric 1>",
  "<constant .> = .+<numeric 8>",
  " <storage ASCII> <string \"a;b\">,<string 'say \"a\"'>,<string ';'> <comment ; c>",
  ' <storage ASCII> <string "never closed ; c>',
  " <instruction BR> BACK",
  " <instruction ENDING>",
  ' <directive TITLE> <string Conway\'s "a;b" ><comment ; c>',
  " <directive MACRO> <macro JMP>:<kind code> =<parameter to>:<kind address>,(<parameter text>)",
  "<label SQ'n>: <storage B> x'n,y'n,<string ''x''>",
  " <directive .WEAK> <directive EXT> PUTAT",
  " <directive .WEAK> <label PEXIT>: <storage W> EXIT",
  " <directive .REJECT> (?<<numeric 0>)",
  " <directive IF> \\<support DEF>(LEN)",
];

for (const wanted of LINES) {
  const line = wanted.replace(/<[a-z]+ ([^>]*)>/g, "$1");
  test(`the colours of ${line}`, () => assert.equal(marked(line), wanted));
}

test("no line of our programs colours the next", () => {
  const programs = join(ROOT, "programs");
  const names = readdirSync(programs, { recursive: true, encoding: "utf8" });
  const sources = names.filter((name) => /\.(a|h|inc)$/.test(name));
  assert.ok(sources.length > 0);

  for (const name of sources) {
    for (const line of readFileSync(join(programs, name), "utf8").split("\n")) {
      assert.equal(grammar.tokenizeLine(line, INITIAL).ruleStack.depth, 1, `${name}: ${line}`);
    }
  }
});
