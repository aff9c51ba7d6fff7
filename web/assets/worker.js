// A worker's first message is the compiled module, and each later one a job.

self.onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  self.onmessage = ({ data: job }) => {
    const start = performance.now();
    const work = new wasm_bindgen.Work(job);
    let result;
    while (result === undefined) result = work.step();
    work.free();
    self.postMessage([result, performance.now() - start]);
  };
};

self.onmessageerror = () => {
  throw new Error("the module did not arrive");
};
