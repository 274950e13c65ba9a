import Phaser from 'phaser';
import type { HudScope } from 'visor-hud';
import { hud } from '../hud.ts';
import { l10n } from '../localization.ts';
import { grant, owns } from '../state/bag.ts';
import { changeHealth, health, MAX_HEALTH } from '../state/health.ts';
import { advanceQuest } from '../state/quests.ts';
import { DefeatWindow, RewardWindow } from '../windows/index.ts';
import { Controls } from './controls.ts';
import { Hero } from './hero.ts';
import { Loot } from './loot.ts';
import { CAMPFIRE, LOOT, SLIME_HOMES, WORLD } from './map.ts';
import { addScenery } from './scenery.ts';
import { Slime } from './slime.ts';
import { floatText } from './sprites.ts';
import { ZOOM } from './view.ts';
import { distance } from './walk.ts';

const COIN_VALUE = 5;
const LONGEST_STEP_MS = 100;

export class WorldScene extends Phaser.Scene {
  private ui!: HudScope;
  private controls!: Controls;
  private hero!: Hero;
  private slimes!: Slime[];
  private loot!: Loot[];
  private releasePopups: (() => void) | undefined;

  constructor() {
    super('world');
  }

  create(): void {
    // Whatever this scene opens, queues or holds ends with it.
    this.ui = hud.scope();
    this.releasePopups = undefined;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, this.ui.dispose);

    addScenery(this);
    this.controls = new Controls(this);
    this.hero = new Hero(this);
    this.slimes = SLIME_HOMES.map((home) => new Slime(this, home));
    this.loot = LOOT.map((spot) => new Loot(this, spot));
    this.cameras.main.setZoom(ZOOM).setBounds(0, 0, WORLD.width, WORLD.height);
    this.cameras.main.startFollow(this.hero, false, 0.12, 0.12, 0, 20);

    changeHealth(MAX_HEALTH);
    this.ui.add(health.subscribe((left) => left === 0 && void this.fall()));
    this.time.addEvent({ delay: 700, loop: true, callback: () => this.restByTheFire() });
    this.game.events.emit('world-ready');
  }

  override update(): void {
    // The world waits while a window with `pausesGame` is open.
    if (hud.input.state.paused) return;

    const seconds = Math.min(this.game.loop.rawDelta, LONGEST_STEP_MS) / 1000;
    const { hero, controls } = this;
    if (!hero.move(controls.goal(hero), seconds)) controls.dropTarget();
    for (const slime of this.slimes) slime.prowl(hero, seconds);
    this.holdPopupsDuringChase();

    const reach = owns('charm') ? 120 : 40;
    for (const loot of this.loot) if (loot.active && distance(loot, hero) < reach) this.collect(loot);
  }

  private collect(loot: Loot): void {
    const { goods } = loot;
    loot.take(this.hero);
    grant([{ goods, count: goods === 'coin' ? COIN_VALUE : 1 }]);
    if (goods === 'coin') floatText(this, loot, `+${COIN_VALUE}`, '#ffd54a');
    else hud.toasts.show(l10n.t('toast.found', { item: l10n.t(`item.${goods}`) }));

    const quest = advanceQuest(goods);
    if (quest)
      void this.ui.enqueue(RewardWindow, { title: 'quest.done', reward: quest.reward }, { key: goods });
  }

  private holdPopupsDuringChase(): void {
    if (this.slimes.some((slime) => slime.isChasing)) {
      this.releasePopups ??= this.ui.holdQueue();
    } else {
      this.releasePopups?.();
      this.releasePopups = undefined;
    }
  }

  private restByTheFire(): void {
    const gain = Math.min(10, MAX_HEALTH - health.getState());
    if (gain === 0 || distance(this.hero, CAMPFIRE) > 150) return;
    changeHealth(gain);
    floatText(this, this.hero, `+${gain}`, '#a6f08a');
  }

  private async fall(): Promise<void> {
    const result = await this.ui.open(DefeatWindow);
    const isSceneOver = result.status === 'dismissed' && result.reason === 'scope-ended';
    if (!isSceneOver) this.scene.restart();
  }
}
