// Making and opening links.  A link opens as a project of its own, which is known again by its
// contents; so to open it twice makes no second copy, and loses no edits.
import { breakpoints } from "../../marks";
import { shownPath } from "../../navigation";
import { announce, notify } from "../../notices";
import { goToMoment, type Moment } from "../../run/moment";
import { changeSettings } from "../files";
import { copiesOf, openId, openProject, openUntouchedCopy, project } from "../library";
import { isUntouched } from "../model";
import { reportFailure } from "./importing";
import { fromFragment, isLinkFragment, type Shared, toFragment } from "./link_form";

let dismissOffer = (): void => {};

function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}

export async function makeLink(moment: Moment | undefined): Promise<string> {
  const { name, files, settings } = project.peek();
  const view = { shownPath: shownPath.peek(), breakpoints: breakpoints.peek() };
  return pageAddress() + (await toFragment({ name, files, settings, ...view, moment }));
}

function openAsSent(shared: Shared): void {
  openUntouchedCopy(shared.name, shared.files, shared.settings);
  changeSettings(shared.settings);
  openProject(openId.peek(), shared.shownPath);
  breakpoints.value = shared.breakpoints;
  announce(`Opened the link as the project ${project.peek().name}.`);
  if (shared.moment !== undefined) {
    void goToMoment(shared.moment);
  }
}

/** A link without a moment is an exercise, and the visitor wants the work they have done on it. */
function openShared(shared: Shared): void {
  dismissOffer();
  const edited = copiesOf(shared.files, shared.settings).find((copy) => !isUntouched(copy));
  if (!edited) {
    openAsSent(shared);
    return;
  }

  if (shared.moment === undefined) {
    openProject(edited.id);
    dismissOffer = notify("You have opened this link before. This is your copy, with your edits.", {
      label: "Open the original",
      run: () => openAsSent(shared),
    });
  } else {
    openAsSent(shared);
    dismissOffer = notify("This is the link as it was sent. The copy that you edited is kept.", {
      label: "Open my copy",
      run: () => openProject(edited.id),
    });
  }
}

/** The fragment of a link that was pasted, whatever page it is to; or undefined if it has none. */
export function fragmentOf(link: string): string | undefined {
  const fragment = link.slice(Math.max(0, link.search(/#|%23v/))).replace(/^%23/, "#");
  return isLinkFragment(fragment) ? fragment : undefined;
}

/** Returns whether it opened.  If not, the user has been told why. */
export async function openLink(fragment: string): Promise<boolean> {
  try {
    openShared(await fromFragment(fragment));
    return true;
  } catch (error) {
    reportFailure("The link", error);
    return false;
  }
}

/** The fragment is then dropped, for it would go on looking like a link to the latest edits. */
async function openAddress(): Promise<void> {
  const fragment = location.hash;
  if (!isLinkFragment(fragment)) {
    return;
  }

  const isOpened = await openLink(fragment);
  if (isOpened && location.hash === fragment) {
    history.replaceState(null, "", pageAddress());
  }
}

export async function followLinks(): Promise<void> {
  addEventListener("hashchange", () => void openAddress());
  await openAddress();
}
