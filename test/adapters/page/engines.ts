// Each engine, behind a camera that is moved, zoomed and turned. `toShare` is the engine's own way from a
// pixel of the map to a place on the canvas, so it checks the adapter's way back.
const [WIDTH, HEIGHT, GRASS, GREY] = [400, 300, 0x7fb861, 0x808080];

/** An atlas whose right half is a frame of 64 by 128: a pole that is 16 wide, with nothing on either side. */
function poleAtlas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 128 });
  canvas.getContext('2d').fillRect(0, 0, 64, 128);
  canvas.getContext('2d').fillRect(88, 0, 16, 128);
  return canvas;
}

async function pixi() {
  const [{ Application, Container, Graphics, Rectangle, Sprite, Texture }, { attachPixi }, { Viewport }] = [
    await import('pixi.js'),
    await import('groundplan/pixi'),
    await import('pixi-viewport'),
  ];
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, background: GRASS });
  document.body.append(app.canvas);
  const viewport = new Viewport({ events: app.renderer.events, screenWidth: WIDTH, screenHeight: HEIGHT });
  const parent = app.stage
    .addChild(viewport)
    .addChild(new Container({ x: 200, y: 150, scale: 0.75, angle: 10 }));
  const texture = new Texture({
    source: Texture.from(poleAtlas()).source,
    frame: new Rectangle(64, 0, 64, 128),
  });
  return {
    towers: {
      sprite: () => new Sprite({ texture, anchor: { x: 0.5, y: 1 } }),
      graphics: () =>
        new Graphics().circle(0, -100, 60).fill({ color: 0, alpha: 0.2 }).rect(-8, -128, 16, 128).fill(GREY),
    },
    addControls: () => void viewport.drag(),
    removeControls: () => viewport.plugins.remove('drag'),
    centreOn: ({ middle }) => parent.pivot.copyFrom(middle),
    attach: (options) => attachPixi({ ...options, app, parent }),
    makeGrey: () => new Container({ tint: GREY }),
    lookOf: ({ tint, alpha, angle, scale }) => [tint, alpha, Math.round(angle), scale.x],
    toShare: (pixel) => ({ x: parent.toGlobal(pixel).x / WIDTH, y: parent.toGlobal(pixel).y / HEIGHT }),
    pan: (pixels) => parent.pivot.set(parent.pivot.x + pixels, parent.pivot.y),
    leftovers: () => parent.children.length,
  };
}

async function phaser() {
  const [{ default: Phaser }, adapter] = [await import('phaser'), await import('groundplan/phaser')];
  const scene = await new Promise((resolve) => {
    function create() {
      resolve(this);
    }
    new Phaser.Game({
      width: WIDTH,
      height: HEIGHT,
      backgroundColor: GRASS,
      banner: false,
      scene: { create },
    });
  });
  const camera = scene.cameras.main.setZoom(0.75).setAngle(10);
  scene.textures.addCanvas('atlas', poleAtlas()).add('pole', 0, 64, 0, 64, 128);
  const { add } = scene;
  return {
    towers: {
      image: () => add.image(0, 0, 'atlas', 'pole').setOrigin(0.5, 1),
      shapes: () =>
        add.container(0, 0, [add.circle(0, -100, 60, 0, 0.2), add.rectangle(0, -64, 16, 128, GREY)]),
      box: () => add.isobox(0, 0, 16, 128),
    },
    scene,
    adapter,
    centreOn: ({ middle }) => camera.centerOn(middle.x, middle.y),
    attach: (options) => adapter.attachPhaser({ ...options, scene }),
    makeGrey: () => scene.add.container(0, 0, [scene.add.rectangle(0, 0, 20, 20, GREY)]),
    lookOf: ({ list, alpha, angle, scaleX }) => [list[0].fillColor, alpha, Math.round(angle), scaleX],
    toShare({ x, y }) {
      // Phaser 3 keeps the scroll out of its only matrix.
      const point =
        camera.matrixCombined?.transformPoint(x, y) ??
        camera.matrix.transformPoint(x - camera.scrollX, y - camera.scrollY);
      return { x: point.x / WIDTH, y: point.y / HEIGHT };
    },
    pan: (pixels) => camera.setScroll(camera.scrollX + pixels, camera.scrollY),
    leftovers: () => scene.children.length,
  };
}

async function three(rendererOptions = {}) {
  const [THREE, { attachThree }] = [await import('three'), await import('groundplan/three')];
  const renderer = new THREE.WebGLRenderer(rendererOptions);
  renderer.setSize(WIDTH, HEIGHT);
  renderer.setClearColor(GRASS);
  document.body.append(renderer.domElement);
  const parent = new THREE.Group().rotateY(0.2);
  const scene = new THREE.Scene().add(parent);
  const grey = new THREE.MeshBasicMaterial({ color: GREY });
  const { OrbitControls } = await import('three/addons/controls/OrbitControls.js');
  let camera: InstanceType<typeof THREE.Camera>;
  let controls: InstanceType<typeof OrbitControls>;
  function billboard() {
    const map = new THREE.CanvasTexture(poleAtlas());
    map.repeat.x = 0.5;
    map.offset.x = 0.5;
    const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ map }));
    sprite.scale.set(64, 128, 1);
    sprite.center.set(0.5, 0);
    return sprite;
  }
  const pole = new THREE.BoxGeometry(16, 170, 16).translate(0, 85, 0);
  return {
    towers: { mesh: () => new THREE.Group().add(new THREE.Mesh(pole, grey)), billboard },
    // The camera is upright and orthographic, and shows 520 units across.
    aboveFoot: ({ x, y }, across, up) => ({ x: x + across / 520, y: y - up / 390 }),
    addControls() {
      controls = new OrbitControls(camera, renderer.domElement);
    },
    removeControls: () => controls.dispose(),
    isReversed: () => camera.reversedDepth,
    groundOption(hasGround) {
      const ground = new THREE.Mesh(new THREE.PlaneGeometry(2000, 2000).rotateX(-Math.PI / 2));
      if (!hasGround) return {};
      parent.add(ground);
      return { ground };
    },
    centreOn({ middle, isometric }) {
      parent.position.set(0, 0, 0);
      parent.translateX(-middle.x).translateZ(-middle.y);
      // An isometric game in three dimensions is a square grid under an orthographic camera.
      camera = isometric
        ? new THREE.OrthographicCamera(-260, 260, 195, -195, 1, 2000)
        : new THREE.PerspectiveCamera(45, WIDTH / HEIGHT, 1, 2000);
      camera.position.set(isometric ? 300 : 0, 380, 300);
      camera.lookAt(0, 0, 0);
    },
    attach(options) {
      const view = attachThree({ ...options, renderer, camera, parent });
      renderer.setAnimationLoop(() => {
        view.update(1 / 60);
        renderer.render(scene, camera);
      });
      return view;
    },
    makeGrey: () => new THREE.Mesh(undefined, grey),
    lookOf({ material, rotation, scale }) {
      return [material.color.getHex(), material.opacity, Math.round((-rotation.y * 180) / Math.PI), scale.x];
    },
    toShare(pixel) {
      const { x, y } = parent
        .localToWorld(new THREE.Vector3(pixel.x, pixel.up ?? 0, pixel.y))
        .project(camera);
      return { x: (x + 1) / 2, y: (1 - y) / 2 };
    },
    pan: (pixels) => parent.translateX(-pixels),
    // All sprites share one geometry, which three.js keeps.
    leftovers: () => parent.children.length + Math.max(0, renderer.info.memory.geometries - 1),
  };
}

export const engines = { pixi, phaser, three, reversedThree: () => three({ reversedDepthBuffer: true }) };
