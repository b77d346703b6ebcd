import type { Address, Reachability } from "../../generated/server";
import { useFetched } from "../browser/http";
import { serverAddress } from "../browser/root";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

export interface Addresses {
  /** The one to hand out. */
  best: string;
  all: Address[];
  /** No other device can reach the server. */
  cutOff: boolean;
}

export function useAddresses(): Addresses {
  const { value } = useFetched<Reachability>("/client/addresses");
  const all = value?.addresses ?? [];
  // An address that brought this page over the network is known to work.
  const cameOverNetwork = !LOOPBACK.test(location.hostname);
  const best = cameOverNetwork && !value?.public ? serverAddress() : (all[0]?.url ?? serverAddress());
  return { best, all, cutOff: value !== undefined && !all.length && !cameOverNetwork };
}
