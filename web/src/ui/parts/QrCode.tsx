import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const code = encode(link, { border: 3, ecc: "M" });
    const dark = code.data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return { size: code.size, path: dark.join("") };
  }, [link]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code"
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
