<svg viewBox="0 0 32 32" width="28" height="28" aria-hidden="true">
  <rect x="5" y="6" width="16" height="22" rx="2.5" fill="#2f8a6b" transform="rotate(-14 13 26)" />
  <g transform="rotate(9 19 26)">
    <rect x="11" y="4" width="16" height="22" rx="2.5" fill="#f6f1e2" />
    <path d="M19 9.5 23 15 19 20.5 15 15Z" fill="#b3261e" />
  </g>
</svg>
