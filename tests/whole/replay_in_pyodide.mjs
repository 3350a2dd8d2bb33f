// `node replay_in_pyodide.mjs PYTHON_FOLDER WORK_FOLDER`

import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [shipped, work] = process.argv.slice(2);
const inflated = (name) => gunzipSync(readFileSync(`${shipped}/${name}.bin`));
writeFileSync(`${work}/stdlib.zip`, inflated("stdlib"));
const python = await loadPyodide({ stdLibURL: `${work}/stdlib.zip` });
python.FS.writeFile("/lib/engine.zip", inflated("engine"));
python.pyimport("sitecustomize").import_from("/lib/engine.zip");
const session = python.pyimport("codebreaker.app.session").Session();
const atStart = [...python.pyimport("sys").modules];

const responses = JSON.parse(readFileSync(`${work}/requests.json`)).map((request, job) => {
  session.start(job, JSON.stringify(request));
  for (;;) {
    const response = session.advance(job, 0.004);
    if (response) return JSON.parse(response);
  }
});

let lacking = "";
try {
  python.pyimport("builtins").exec("from asyncio import sleep", python.toPy({}));
} catch (thrown) {
  lacking = thrown.message;
}

let error = "";
try {
  session.start(0, "{}");
} catch (thrown) {
  error = thrown.message;
}
writeFileSync(`${work}/replayed.json`, JSON.stringify({ atStart, responses, lacking, error }));
