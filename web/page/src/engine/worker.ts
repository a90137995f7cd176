/** Runs the service off the page's thread. The first message is the compiled engine, and the others are requests. */

import { initSync } from "#wasm/ninefold.js";

import type { Reply, Request } from "./messages.js";
import { service, type Service } from "./service.js";

function answer({ name, values }: Request): Reply {
  try {
    return { result: Reflect.apply(service[name as keyof Service], undefined, values) };
  } catch (thrown) {
    if (typeof thrown === "number") return { lackingPart: thrown };
    const error = thrown as Error;
    return { failure: { ...error, name: error.name, message: error.message } };
  }
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if ("values" in data) postMessage(answer(data));
  else initSync({ module: data });
};
