export function Peak({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`} stroke="#34495a" stroke-width="2" stroke-linejoin="round">
      <path d="M-32 22 0-32l32 54z" fill="#93a6b5" />
      <path d="M0-32 32 22H8z" fill="#73899b" stroke="none" />
      <path d="M-13-10 0-32l13 22-7-4-6 8-5-8z" fill="#fff" />
    </g>
  );
}

export function Pine({ x, y }: { x: number; y: number }) {
  return (
    <path
      transform={`translate(${x} ${y})`}
      d="M0-20 9-6H5l8 13H2v6h-4V7h-11l8-13h-4z"
      fill="#3f7d63"
      stroke="#27503f"
      stroke-width="1.5"
    />
  );
}

export function Town() {
  return (
    <g stroke="#2b2a33" stroke-width="2.2" stroke-linejoin="round">
      <path d="M-36 14V-4h24v18zM12 14V-2h26v16zM-12 14v-36h24v36z" fill="#fffaf0" />
      <path d="m-40-4 16-15 14 15zM10-2l15-14L42-2zm-26-20L0-44l16 22z" fill="#b8492f" />
      <path d="M-4 14V2a4 4 0 0 1 8 0v12z" fill="#2b2a33" />
    </g>
  );
}

export function PirateShip() {
  return (
    <g stroke="#15131c" stroke-width="2" stroke-linejoin="round">
      <path d="M0 8v-52" />
      <path d="m0-44 15 4-15 5z" fill="#c8321f" />
      <path d="M-19-33h38c5 12 5 23 1 34-13-4-27-4-40 0 5-11 5-22 1-34z" fill="#22202b" />
      <path d="M-9-10 11-6m0-4L-9-6" stroke="#fff" />
      <circle cx="1" cy="-20" r="6.5" fill="#fff" stroke="none" />
      <path d="M-1.5-21v1.5M3.5-21v1.5" stroke-width="2.6" />
      <path d="M-33 2c8 5 14 6 20 6h28c7 0 13-2 19-8-2 14-8 22-16 24h-36C-26 21-31 13-33 2z" fill="#7a4526" />
      <path d="M-40 24q7 6 14 0 6 6 13 0 6 6 13 0 6 6 13 0 6 6 13 0 7 6 14 0" fill="none" stroke="#fff" />
    </g>
  );
}

export const SHIELD = "M0-30 26-21V2C26 17 14 27 0 33-14 27-26 17-26 2v-23z";
export const FLAME = "M0-34c4 14 20 20 20 40A20 20 0 0 1-20 6c0-9 5-13 8-20 3 5 4 7 7 8C-2-14-3-24 0-34z";
