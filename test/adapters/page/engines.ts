// Each engine, behind a camera that is moved, zoomed and turned. `toShare` is the engine's own way from a
// pixel of the map to a place on the canvas, so it checks the adapter's way back.
const [WIDTH, HEIGHT, GRASS, GREY] = [400, 300, 0x7fb861, 0x808080];

async function pixi() {
  const [{ Application, Container }, { attachPixi }] = [
    await import('pixi.js'),
    await import('groundplan/pixi'),
  ];
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, background: GRASS });
  document.body.append(app.canvas);
  const parent = app.stage.addChild(new Container({ x: 200, y: 150, scale: 0.75, angle: 10 }));
  return {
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
  return {
    scene,
    adapter,
    centreOn: ({ middle }) => camera.centerOn(middle.x, middle.y),
    attach: (options) => adapter.attachPhaser({ ...options, scene }),
    makeGrey: () => scene.add.container(0, 0, [scene.add.rectangle(0, 0, 20, 20, GREY)]),
    lookOf: ({ list, alpha, angle, scaleX }) => [list[0].fillColor, alpha, Math.round(angle), scaleX],
    toShare({ x, y }) {
      const point = camera.matrixCombined.transformPoint(x, y);
      return { x: point.x / WIDTH, y: point.y / HEIGHT };
    },
    pan: (pixels) => camera.setScroll(camera.scrollX + pixels, camera.scrollY),
    leftovers: () => scene.children.length,
  };
}

async function three() {
  const [THREE, { attachThree }] = [await import('three'), await import('groundplan/three')];
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(WIDTH, HEIGHT);
  renderer.setClearColor(GRASS);
  document.body.append(renderer.domElement);
  const parent = new THREE.Group().rotateY(0.2);
  const scene = new THREE.Scene().add(parent);
  const grey = new THREE.MeshBasicMaterial({ color: GREY });
  let camera: InstanceType<typeof THREE.Camera>;
  return {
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
      const { x, y } = parent.localToWorld(new THREE.Vector3(pixel.x, 0, pixel.y)).project(camera);
      return { x: (x + 1) / 2, y: (1 - y) / 2 };
    },
    pan: (pixels) => parent.translateX(-pixels),
    // All sprites share one geometry, which three.js keeps.
    leftovers: () => parent.children.length + Math.max(0, renderer.info.memory.geometries - 1),
  };
}

export const engines = { pixi, phaser, three };
