/** The lessons: each technique with its rule, its terms, a worked example and a drill. */

import { Fragment, type VNode } from "preact";

import type { Lesson } from "../../engine/types.js";
import { capitalized } from "../../model/words.js";
import { changeSettings } from "../../state/dialogs.js";
import { allLessons, currentLesson } from "../../state/seen.js";
import type { LearnDialog } from "../../state/state.js";
import { startDrill } from "../../tasks/drills.js";
import { useApp, usePageState } from "../context.js";
import { Button, Field, OptionGroups, Picture, withValue } from "../controls.js";
import { Frame } from "./Frame.js";

/** A lesson's newest terms come first. The others were met in earlier lessons, so they are folded away. */
const UNFOLDED_TERMS = 4;

function definitions(terms: Lesson["terms"]): VNode {
  const pairs = terms.map(({ term, meaning }) => (
    <Fragment key={term}>
      <dt>{capitalized(term)}</dt>
      <dd>{meaning}</dd>
    </Fragment>
  ));
  return <dl class="terms">{pairs}</dl>;
}

function Terms({ lesson: { terms } }: { readonly lesson: Lesson }): VNode | null {
  if (terms.length === 0) return null;
  return (
    <>
      <h3>The words that it uses</h3>
      {definitions(terms.slice(0, UNFOLDED_TERMS))}
      {terms.length > UNFOLDED_TERMS && (
        <details>
          <summary>More words</summary>
          {definitions(terms.slice(UNFOLDED_TERMS))}
        </details>
      )}
    </>
  );
}

export function Learn({ dialog: { example } }: { readonly dialog: LearnDialog }): VNode {
  const app = useApp();
  const state = usePageState();
  const { tracks } = state.catalogue;
  const lesson = currentLesson(state);
  const track = tracks.find(({ lessons }) => lesson && lessons.includes(lesson));
  if (!lesson || !track)
    return (
      <Frame heading="Learn">
        <p>The lessons are on their way.</p>
      </Frame>
    );

  const read = (technique = lesson.technique): void => app.store.act(changeSettings, { lesson: technique });
  const lessons = allLessons(state);
  const next = lessons[(lessons.indexOf(lesson) + 1) % lessons.length];
  const items = track.lessons.map(({ chapter, technique, name }, index) => ({
    group: chapter,
    value: technique,
    name: `${index + 1}. ${name}`,
  }));
  const page = example?.technique === lesson.technique ? example.page : undefined;
  const buttons = (
    <>
      <Button isRepeatable onPress={() => read(next?.technique)}>
        Next technique
      </Button>
      <button class="primary">Practise it</button>
    </>
  );
  return (
    <Frame heading="Learn" buttons={buttons} onSubmit={() => startDrill(app, lesson.technique)} subject={lesson}>
      <div class="row" role="group" aria-label="Track">
        {tracks.map(({ id, name, lessons }) => (
          <Button key={id} aria-pressed={id === track.id} onPress={() => read(lessons[0]?.technique)}>
            {name}
          </Button>
        ))}
      </div>
      <Field label="Technique, in the order to learn them">
        <select value={lesson.technique} onChange={withValue(read)}>
          <OptionGroups items={items} />
        </select>
      </Field>
      <p class="summary">{lesson.summary}</p>
      <Terms lesson={lesson} />
      <h3>An example</h3>
      <p class="example-text">{page?.paragraphs.at(-1)}</p>
      <Picture kind="example" svg={page?.board ?? ""} />
    </Frame>
  );
}
