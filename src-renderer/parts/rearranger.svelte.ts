import { tick } from 'svelte';
import type { HTMLButtonAttributes } from 'svelte/elements';
import { placeByArrow } from './arrowKeys';

const DRAG_THRESHOLD_PX = 5;

interface Drag {
  readonly from: number;
  readonly dx: number;
  readonly dy: number;
  readonly over: number | undefined;
}

interface Layout {
  readonly size: number;
  /** Absent where cards can be picked but not moved. */
  readonly onmove?: (from: number, to: number) => void;
  readonly onpick?: (place: number) => void;
}

/**
 * Pointer and keyboard handling for cards laid out as sibling buttons. The cards are one tab stop: arrows pass from
 * card to card, and Shift with an arrow carries the card along. Places count from 0.
 */
export class Rearranger {
  drag = $state.raw<Drag>();
  #focused = $state(0);
  #press: { x: number; y: number; dragged: boolean } | undefined;
  readonly #layout: () => Layout;

  constructor(layout: () => Layout) {
    this.#layout = layout;
  }

  /** Spread these on the button of each card. */
  attributes(place: number): HTMLButtonAttributes {
    return {
      'data-place': place,
      tabindex: place === Math.min(this.#focused, this.#layout().size - 1) ? 0 : -1,
      onfocus: () => (this.#focused = place),
      onpointerdown: (event) => {
        if (event.button !== 0 || !this.#layout().onmove) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        this.#press = { x: event.clientX, y: event.clientY, dragged: false };
      },
      onpointermove: (event) => this.#follow(event, event.currentTarget, place),
      onpointerup: () => this.#drop(),
      onpointercancel: () => (this.drag = undefined),
      onclick: () => {
        if (!this.#press?.dragged) this.#layout().onpick?.(place);
        this.#press = undefined;
      },
      onkeydown: (event) => void this.#steer(event, event.currentTarget, place),
    };
  }

  #follow(event: PointerEvent, card: HTMLElement, from: number): void {
    if (!this.#press || !card.hasPointerCapture(event.pointerId)) return;
    const [dx, dy] = [event.clientX - this.#press.x, event.clientY - this.#press.y];
    this.#press.dragged ||= Math.hypot(dx, dy) > DRAG_THRESHOLD_PX;
    if (!this.#press.dragged) return;
    const below = document
      .elementsFromPoint(event.clientX, event.clientY)
      .find(
        (element) =>
          element !== card && element.matches('[data-place]') && element.parentNode === card.parentNode,
      );
    this.drag = { from, dx, dy, over: below && Number(below.getAttribute('data-place')) };
  }

  #drop(): void {
    const { drag } = this;
    this.drag = undefined;
    if (drag?.over !== undefined) this.#layout().onmove?.(drag.from, drag.over);
  }

  async #steer(event: KeyboardEvent, card: HTMLElement, from: number): Promise<void> {
    this.#press = undefined;
    const { size, onmove } = this.#layout();
    const to = placeByArrow(event, from, size);
    if (to === undefined) return;
    event.preventDefault();
    const table = card.parentElement;
    if (event.shiftKey) onmove?.(from, to);
    await tick();
    table?.querySelector<HTMLElement>(`[data-place="${to}"]`)?.focus();
  }
}

/** Keys that follow each card as it changes place, so that it glides there. Twins are told apart by their order. */
export function cardKeys(faces: readonly (string | number | null)[]): string[] {
  const seen: Record<string, number> = {};
  return faces.map(String).map((face) => `${face}:${(seen[face] = (seen[face] ?? 0) + 1)}`);
}
