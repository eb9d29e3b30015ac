// The whole page, and where each part of it goes.
import type { JSX } from "preact";
import { CommandsPanel } from "./debug/commands_panel";
import { MemoryPanel } from "./debug/memory_panel";
import { StackPanel } from "./debug/stack_panel";
import { SourceEditor } from "./editor/source_editor";
import { HelpButton } from "./help";
import { chosenPanel, type PanelName } from "./navigation";
import { Notices } from "./notices";
import { FileTabs } from "./projects/views/file_tabs";
import { ProjectBar } from "./projects/views/project_bar";
import { Display } from "./run/display";
import { RunBar } from "./run/run_bar";
import { StreamsPanel } from "./run/streams_panel";
import { ProfilePanel } from "./specs/profile_panel";
import { TestsPanel } from "./specs/tests_panel";
import { ThemeButton } from "./theme";
import { type Tab, Tabs } from "./widgets/tabs";
import "./app.css";

const PANELS: readonly Tab<PanelName>[] = [
  { name: "Stack", Panel: StackPanel },
  { name: "Memory", Panel: MemoryPanel },
  { name: "In and out", Panel: StreamsPanel },
  { name: "Tests", Panel: TestsPanel },
  { name: "Profile", Panel: ProfilePanel },
  { name: "Commands", Panel: CommandsPanel },
];

export function App(): JSX.Element {
  return (
    <>
      <header class="top-bar">
        <h1>Hawk</h1>
        <ProjectBar />
        <HelpButton />
        <ThemeButton />
      </header>
      <Notices />
      <main>
        <section class="run-bar" aria-label="Running">
          <RunBar />
        </section>
        <section class="source-side" aria-label="Source">
          <FileTabs />
          <SourceEditor />
        </section>
        <section class="machine-side" aria-label="Machine">
          <Display />
          <Tabs label="Views" tabs={PANELS} chosen={chosenPanel} />
        </section>
      </main>
    </>
  );
}
