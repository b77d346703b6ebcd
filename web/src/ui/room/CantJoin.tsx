import type { Address } from "../../generated/server";

interface CantJoinProps {
  others: Address[];
  onPick: (url: string) => void;
}

export function CantJoin({ others, onPick }: CantJoinProps) {
  return (
    <ol class="advice">
      <li>
        <h3>Be on the same Wi-Fi</h3>
        <p>
          Each phone must be on the network of the computer that runs Parley, not on mobile data or a guest
          network. Switch off any VPN. If you type the address, begin it exactly as shown: http is not https.
        </p>
      </li>
      <li>
        <h3>Try another address</h3>
        <p>
          {others.length
            ? "The server also has these. Pick one, then scan the new code."
            : "The server has no other address at the moment."}
        </p>
        <div class="row">
          {others.map(({ url, label }) => (
            <button key={url} type="button" class="button" onClick={() => onPick(url)}>
              {url} <span class="muted">{label}</span>
            </button>
          ))}
        </div>
      </li>
      <li>
        <h3>Let it through the firewall</h3>
        <p>
          If the page keeps loading and never arrives, the computer's firewall is the usual cause. On Windows,
          allow Python in "Allow an app through Windows Firewall", and mark the Wi-Fi as a private network. On
          macOS, allow incoming connections for Python under Network, Firewall. On Linux, open the port in the
          address.
        </p>
      </li>
      <li>
        <h3>Use a hotspot</h3>
        <p>
          Campus, hotel and café Wi-Fi often isolates its devices, so that none can reach another. Turn on one
          phone's hotspot, connect the computer and the other phones to it, and reload this page for the new
          address. The game needs no internet and uses no mobile data.
        </p>
      </li>
    </ol>
  );
}
