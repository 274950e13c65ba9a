import { HudError, quote } from '../../../shared/hud-error.ts';
import { undoAll } from '../../../shared/listen.ts';
import { addMask } from '../overlays.ts';
import { treeOf, type Driver, type Tree } from '../tree.ts';
import type { RedDots } from '../types.ts';
import { checkPath, checkWritable, isList, removeNode, setLeaf, setList } from '../writes.ts';
import { createPathIndex } from '../path-index.ts';
import { createSchedule } from './schedule.ts';
import type { RedDotRule, RedDotRuleInfo, RedDotRules, RuleInput, RuleTriggers } from './types.ts';

/** An event that triggers every rule and gate. */
const RESET = 'visor:reset';

export interface RuleDriver extends Driver {
  readonly rules: RedDotRules<string>;
  /** The rule that was added at exactly this path. */
  ruleAt(path: string): RedDotRuleInfo | undefined;
}

/** What a rule or a gate does with the tree. */
interface Effect<Slice, Result> {
  check(input: RuleInput<Slice, string>): Result;
  apply(result: Result): void;
  /** The tree has been emptied for another account. */
  onReset(): void;
  onRemove(): void;
}

function firstOf<Item>([first]: Iterable<Item>): Item | undefined {
  return first;
}

function describeRule<State, Slice>(path: string, rule: RedDotRule<State, Slice, string>): RedDotRuleInfo {
  const { check, on = [], reads = [], store } = rule;
  // JavaScript names an inline function after its key.
  const name = rule.name ?? (check.name === 'check' ? undefined : check.name || undefined);
  return { path, name, on: [on].flat(), reads, hasStore: store !== undefined };
}

/** The rules of a tree. Each call gives the same object, so that they all share one order and one budget. */
export function getRedDotRules<Path extends string>(dots: RedDots<Path>): RedDotRules<Path> {
  const tree = treeOf(dots);
  tree.driver ??= createDriver(tree);
  return (tree.driver as RuleDriver).rules;
}

function createDriver(tree: Tree): RuleDriver {
  const { ruleBudget } = tree.options;
  if (!(ruleBudget >= 0)) {
    throw new HudError('red-dot-rule', `ruleBudget is ${quote(ruleBudget)}. Pass 0 or more milliseconds.`);
  }
  const schedule = createSchedule(tree);
  const driven = createPathIndex<RedDotRuleInfo>();
  const removers = new Set<() => void>();
  tree.resets.add(() => schedule.fire(RESET));

  function start<State, Slice, Result>(
    path: string,
    { on = [], store, select, reads = [] }: RuleTriggers<State, Slice, string>,
    effect: Effect<Slice, Result>,
  ): { run: (isForced: boolean) => void; remove: () => void } {
    if (typeof effect.check !== 'function' || ((select ?? store) && !store?.subscribe)) {
      const fix = 'A rule needs check, a gate needs isOpen, and select needs a store with subscribe.';
      throw new HudError('red-dot-rule', `The rule for ${quote(path)} is incomplete. ${fix}`);
    }
    let inputs: unknown[] = [];

    function get(read: string): number {
      if (reads.includes(read)) return tree.get(read);
      throw new HudError(
        'red-dot-rule',
        `The rule for ${quote(path)} read ${quote(read)}. List it in reads.`,
      );
    }

    function run(isForced: boolean): void {
      try {
        const state = store?.getState();
        const slice = (select ? select(state!) : state) as Slice;
        const current = [slice, ...reads.map(tree.get)];
        if (!isForced && current.every((input, index) => Object.is(input, inputs[index]))) return;
        inputs = current;
        const result = effect.check({ slice, get });
        // The check may have removed its own rule.
        if (removers.has(remove)) effect.apply(result);
      } catch (cause) {
        const message = `The rule for ${quote(path)} failed, so its dot stays as it was. ${String(cause)}`;
        tree.runtime.report(new HudError('red-dot-rule-failed', message, { cause }));
      }
    }

    const triggers = [RESET, on, store ?? []].flat();
    const stop = undoAll(
      schedule.add({
        writes: checkPath(tree, path),
        reads: reads.map((read) => checkPath(tree, read)),
        triggers,
        run,
      }),
      tree.resets.add(effect.onReset),
      effect.onRemove,
    );
    function remove(): void {
      if (removers.delete(remove)) stop();
    }
    removers.add(remove);
    return { run, remove };
  }

  const rules: RedDotRules<string> = {
    add(path, rule) {
      const lineage = checkWritable(tree, path);
      const [conflicting] = driven.overlapping(lineage);
      if (conflicting !== undefined) {
        const fix = 'Remove that rule first, or give each its own leaf.';
        throw new HudError(
          'red-dot-rule',
          `${quote(path)} clashes with the rule for ${quote(conflicting.path)}. ${fix}`,
        );
      }

      // A rule removes only a node that it has written: an existing one may hold a provisional value.
      let hasWritten = false;
      function clear(): void {
        if (hasWritten) removeNode(tree, path);
        hasWritten = false;
      }
      const { remove } = start(path, rule, {
        check: rule.check,
        apply(result) {
          if (result == null) return clear();
          if (isList(result)) setList(tree, path, result, true);
          else setLeaf(tree, path, result);
          hasWritten = true;
        },
        onReset: () => (hasWritten = false),
        onRemove() {
          unindex();
          clear();
        },
      });
      const unindex = driven.add(lineage, describeRule(path, rule));
      return remove;
    },
    gate(path, gate) {
      const { reason = 'locked' } = gate;
      let unmask: (() => void) | undefined;
      function setOpen(isOpen: boolean): void {
        if (isOpen === !unmask) return;
        unmask?.();
        unmask = isOpen ? undefined : addMask(tree, path, { kind: 'gate', reason, upTo: Infinity });
      }
      const { run, remove } = start(path, gate, {
        check: gate.isOpen,
        apply: (isOpen) => setOpen(Boolean(isOpen)),
        onReset: () => setOpen(false),
        onRemove: () => setOpen(true),
      });
      // Checked at once, so that a locked feature never flashes its dot.
      setOpen(false);
      run(true);
      return remove;
    },
    emit: schedule.fire,
  };

  return {
    rules,
    run: schedule.run,
    onTouch: schedule.onTouch,
    ruleAt: (path) => firstOf(driven.at(path)),
    drives: (path) => firstOf(driven.at(path)) !== undefined,
    drivesUnder: (path) => firstOf(driven.under(path)) !== undefined,
    dispose: () => removers.forEach((remove) => remove()),
  };
}
