/** Runs the service off the page's thread. */

import { initSync } from "#wasm/ninefold.js";

import type { Reply, Request } from "./messages.js";
import { service, type Service } from "./service.js";

function answer({ name, values, module }: Request): Reply {
  try {
    if (module) initSync({ module });
    return { result: Reflect.apply(service[name as keyof Service], undefined, values) };
  } catch (thrown) {
    const error = thrown as Error;
    return { failure: { ...error, name: error.name, message: error.message } };
  }
}

onmessage = ({ data }: MessageEvent<Request>) => postMessage(answer(data));
