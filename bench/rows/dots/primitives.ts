import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { computed as mobxComputed, observable, type IComputedValue, type IObservableValue } from 'mobx';
import type { Primitives } from './workload.ts';

export const preactNodes: Primitives<Signal<number>, ReadonlySignal<number>> = {
  leaf: () => signal(0),
  sum: (children) => computed(() => children.reduce((total, child) => total + child.value, 0)),
};

export const mobxNodes: Primitives<IObservableValue<number>, IComputedValue<number>> = {
  leaf: () => observable.box(0),
  sum: (children) => mobxComputed(() => children.reduce((total, child) => total + child.get(), 0)),
};
