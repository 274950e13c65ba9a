import Phaser from 'phaser';
import type { HudScope } from 'visor-hud';
import { worldToScreen } from 'visor-hud/engines';
import type { ItemId, Reward } from '../data/items.ts';
import { tables } from '../data/tables.ts';
import { flyGold } from '../effects.ts';
import { hud } from '../hud.ts';
import { l10n } from '../localization.ts';
import { grant, owns } from '../state/bag.ts';
import { changeHealth, health, MAX_HEALTH } from '../state/health.ts';
import { onNewGame } from '../state/player.ts';
import { preferences } from '../state/preferences.ts';
import { advanceQuest } from '../state/quests.ts';
import { tutorial } from '../state/tutorial.tsx';
import { world, type World } from '../state/world.ts';
import { DefeatWindow, RewardWindow } from '../windows/index.ts';
import { Controls } from './controls.ts';
import { floatText } from './float-text.ts';
import { Hero } from './hero.ts';
import { Loot } from './loot.ts';
import { above, CAMPFIRE, LOOT, SLIME_HOMES, WORLD, type Point } from './map.ts';
import { addScenery } from './scenery.ts';
import { Slime } from './slime.ts';
import { addBurst } from './sprites.ts';
import { ZOOM } from './view.ts';
import { distance } from './walk.ts';

const COIN_VALUE = 5;
const SLIME_BOUNTY = 25;
const SKILL = { reach: 170, damage: 30, criticalChance: 0.25, cooldownMs: 3000 };
const LONGEST_STEP_MS = 100;

export class WorldScene extends Phaser.Scene implements World {
  hero!: Hero;
  slimes!: Slime[];
  loot!: Loot[];
  cooldown = 0;
  private ui!: HudScope;
  private controls!: Controls;
  private releasePopups: (() => void) | undefined;

  constructor() {
    super('world');
  }

  create(): void {
    // Whatever this scene opens, queues or holds ends with it.
    this.ui = hud.scope();
    this.releasePopups = undefined;
    this.cooldown = 0;
    this.ui.add(onNewGame(() => this.scene.restart()));
    this.ui.add(() => world.setState({ current: undefined }));
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, this.ui.dispose);

    addScenery(this);
    this.controls = new Controls(this);
    this.hero = new Hero(this);
    this.slimes = SLIME_HOMES.map((home) => new Slime(this, home));
    this.loot = LOOT.map((spot) => new Loot(this, spot));
    this.cameras.main.setBounds(0, 0, WORLD.width, WORLD.height);
    this.cameras.main.startFollow(this.hero, false, 0.12, 0.12, 0, 20);

    const zoom = (): void => void this.cameras.main.setZoom(ZOOM * preferences.getState().cameraZoom);
    zoom();
    this.ui.add(preferences.subscribe(zoom));

    // The step waits for a cast, and a cooldown does not run out while the world is paused.
    this.ui.add(
      tutorial.subscribe(({ step }) => {
        if (step?.id === 'skill') this.cooldown = 0;
      }),
    );

    changeHealth(MAX_HEALTH);
    this.ui.add(health.subscribe((left) => left === 0 && void this.fall()));
    this.time.addEvent({ delay: 700, loop: true, callback: () => this.restByTheFire() });
    world.setState({ current: this });
    this.game.events.emit('world-ready');
  }

  override update(): void {
    // The world waits, with its timers, while a window or a tutorial step with `pausesGame` shows.
    this.time.paused = hud.input.state.paused;
    if (this.time.paused) return;

    const seconds = Math.min(this.game.loop.rawDelta, LONGEST_STEP_MS) / 1000;
    const { hero, controls } = this;
    this.cooldown = Math.max(0, this.cooldown - seconds * 1000);
    if (!hero.move(controls.goal(hero), seconds)) controls.dropTarget();
    for (const slime of this.slimes) slime.prowl(hero, seconds);
    this.holdPopupsDuringChase();

    const reach = owns('charm') ? 120 : 40;
    for (const loot of this.loot) if (loot.active && distance(loot, hero) < reach) this.collect(loot);
  }

  castSkill(): void {
    this.cooldown = SKILL.cooldownMs;
    addBurst(this, this.hero, SKILL.reach);
    for (const slime of this.slimes) {
      if (slime.health === 0 || distance(slime, this.hero) > SKILL.reach) continue;
      const isCritical = Math.random() < SKILL.criticalChance;
      const isSlain = slime.hit(this.hero, SKILL.damage * (isCritical ? 2 : 1), isCritical);
      if (isSlain) this.pay([{ goods: 'coin', count: SLIME_BOUNTY }], slime);
    }
  }

  walkTo(place: Point): void {
    this.controls.setTarget(place);
  }

  nearest(goods: ItemId): Point | undefined {
    return this.loot
      .filter((loot) => loot.active && loot.goods === goods)
      .sort((a, b) => distance(a, this.hero) - distance(b, this.hero))[0];
  }

  private pay(reward: Reward, from: Point): void {
    grant(reward);
    this.showGold(reward, from);
  }

  private showGold(reward: Reward, from: Point): void {
    const place = worldToScreen(hud, above(from, 20));
    if (place) flyGold(reward, place);
  }

  private collect(loot: Loot): void {
    const { goods } = loot;
    loot.take(this.hero);
    this.pay([{ goods, count: goods === 'coin' ? COIN_VALUE : 1 }], loot);
    if (goods !== 'coin')
      hud.toasts.show(l10n.t('toast.found', { item: tables.get('items').require(goods).name }));

    const quest = advanceQuest(goods);
    if (!quest) return;
    this.showGold(quest.reward, this.hero);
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
    floatText(this.hero, gain, 'heal');
  }

  private async fall(): Promise<void> {
    const result = await this.ui.open(DefeatWindow);
    // A dismissal comes from a new game or the end of the scene, which need no further restart.
    if (result.status !== 'dismissed') this.scene.restart();
  }
}
