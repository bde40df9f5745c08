// Runs bundle.py in Pyodide: node bundle.js PYODIDE_FOLDER LIBRARY_FOLDER NUMPY_WHEEL TARGET_FOLDER
/* global process */
(async () => {
  const [{ readFileSync, writeFileSync }, { pathToFileURL }] = await Promise.all([import("node:fs"), import("node:url")]);
  const [pyodideFolder, library, wheel, target] = process.argv.slice(2);
  const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/library", library);
  pyodide.runPython('import sys; sys.dont_write_bytecode = True; sys.path.append("/library")');
  const bundle = pyodide.pyimport("toypoker.site.bundle");
  bundle.write_bundle("/tmp/python.zip");
  pyodide.FS.writeFile("/tmp/numpy.whl", readFileSync(wheel));
  bundle.write_numpy("/tmp/numpy.whl", "/tmp/numpy.zip");
  for (const name of ["python.zip", "numpy.zip"]) writeFileSync(`${target}/${name}`, pyodide.FS.readFile(`/tmp/${name}`));
})();
