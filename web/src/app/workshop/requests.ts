import { useState } from "preact/hooks";
import { randomToken } from "../../ui/browser/device";
import { messageOf, request } from "../../ui/browser/http";
import { navigate } from "../../ui/browser/router";
import { toast } from "../../ui/parts/Toasts";

export const VARIANTS = "/client/workshop/variants";
export const MAX_NAME = 60;

export const post = <T>(path: string, token: string, body: object = {}) =>
  request<T>(VARIANTS + path, { token, body: JSON.stringify(body) });

/** Resolves to whether it worked, and says why if it did not. */
export const attempt = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    (error) => {
      toast(messageOf(error));
      return false;
    },
  );

/** Makes a variant and opens it. Its id is picked here, so that a second try cannot make a second one. */
export function useMaking(path: string, token: string): (body: object) => Promise<boolean> {
  const [id] = useState(() => randomToken().slice(0, 12));
  return (body) => attempt(post(path, token, { ...body, id }).then(() => navigate(`/workshop/${id}`)));
}

export const when = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
