// Runs bundle.py in Pyodide: node bundle.js PYODIDE_FOLDER LIBRARY_FOLDER NUMPY_WHEEL TARGET_FOLDER
/* global process */
(async () => {
  const [{ readFileSync }, { pathToFileURL }] = await Promise.all([import("node:fs"), import("node:url")]);
  const [pyodideFolder, library, wheel, target] = process.argv.slice(2);
  const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // columns in tracebacks weigh a fifth
  pyodide.mountNodeFS("/library", library);
  pyodide.mountNodeFS("/target", target);
  pyodide.runPython('import sys; sys.dont_write_bytecode = True; sys.path.append("/library")');
  const bundle = pyodide.pyimport("toypoker.site.bundle");
  bundle.write_bundle("/target/python.zip");
  pyodide.FS.writeFile("/tmp/numpy.whl", readFileSync(wheel));
  bundle.write_numpy("/tmp/numpy.whl", "/target/numpy.zip");
  bundle.write_gettext("/target/gettext.zip", "/target/python.zip");
})();
