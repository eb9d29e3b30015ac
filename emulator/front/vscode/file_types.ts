// Decides which files are SMAL where the name cannot.
//
// package.json claims every .a file, so an archive has to be given back.  It claims no .h file, and
// no .inc but the monitor's, as other languages have those too.  One is taken if it opens like
// SMAL, or if a source beside it USEs it, and never if it has a line that only C would have.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import * as vscode from "vscode";

export const SMAL = "smal";

const LARGEST_SOURCE = 1 << 20;
const MAY_USE_HEADERS = /\.(a|smal|macs|h|inc)$/i;
const ARCHIVE = /^!<(arch|thin)>/;
const C_LINE = /^\s*(#\s*(include|define|if|ifdef|ifndef|pragma)\b|\/\*|\/\/)/m;
const SMAL_OPENING = /^\s*(;|(TITLE|SUBTITLE|USE|MACRO|EXT|INT|LIST)\s)/;
const USE_LINE = /^[ \t]*(?:\w+:[ \t]*)*USE[ \t]*["'](?:\.\/)?([^"'\r\n]+)/gm;

/** What cannot be read, or is too large to be a source, counts as empty. */
async function textOf(path: string): Promise<string> {
  const open = vscode.workspace.textDocuments.find(
    ({ uri }) => uri.scheme === "file" && uri.fsPath === path,
  );
  if (open !== undefined) {
    return open.getText();
  }

  try {
    const file = await stat(path);
    if (!file.isFile() || file.size > LARGEST_SOURCE) {
      return "";
    }
    return new TextDecoder().decode(await readFile(path));
  } catch {
    return "";
  }
}

async function isUsedFromBeside(header: string): Promise<boolean> {
  const folder = dirname(header);
  const names = await readdir(folder).catch(() => []);
  if (!names.some((name) => /\.(a|smal)$/i.test(name))) {
    return false;
  }

  for (const name of names.filter((name) => MAY_USE_HEADERS.test(name))) {
    const uses = [...(await textOf(join(folder, name))).matchAll(USE_LINE)];
    if (uses.some((use) => use[1] === basename(header))) {
      return true;
    }
  }
  return false;
}

async function isSmalHeader(document: vscode.TextDocument): Promise<boolean> {
  const { scheme, path, fsPath } = document.uri;
  const extension = extname(path).toLowerCase();
  if (extension !== ".h" && extension !== ".inc") {
    return false;
  }

  const text = document.getText();
  if (C_LINE.test(text)) {
    return false;
  }

  // Other assemblers' .inc files have the same comments.
  if (extension === ".h" && SMAL_OPENING.test(text)) {
    return true;
  }
  return scheme === "file" && (await isUsedFromBeside(fsPath));
}

async function properLanguage(document: vscode.TextDocument): Promise<string> {
  if (document.languageId === SMAL && ARCHIVE.test(document.lineAt(0).text)) {
    return "plaintext";
  }
  if (document.languageId !== SMAL && (await isSmalHeader(document))) {
    return SMAL;
  }
  return document.languageId;
}

/** Corrects the language of each file that is opened, and calls `onSmal` whenever one is SMAL. */
export function watchFileTypes(context: vscode.ExtensionContext, onSmal: () => void): void {
  // A file is corrected only once, so that the user's own choice of language stands.
  const corrected = new WeakSet<vscode.TextDocument>();

  async function consider(document: vscode.TextDocument): Promise<void> {
    const language = await properLanguage(document);
    if (document.isClosed) {
      return;
    }

    if (language !== document.languageId && !corrected.has(document)) {
      corrected.add(document);
      await vscode.languages.setTextDocumentLanguage(document, language);
    } else if (language === SMAL && document.languageId === SMAL) {
      onSmal();
    }
  }

  // A new header shows itself only when it is saved, or once a source has gained its USE.
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.workspace.onDidSaveTextDocument(consider),
    vscode.window.onDidChangeActiveTextEditor(async (editor) => {
      if (editor !== undefined) {
        await consider(editor.document);
      }
    }),
  );
  for (const document of vscode.workspace.textDocuments) {
    void consider(document);
  }
}
