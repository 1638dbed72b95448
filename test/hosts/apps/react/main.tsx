import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Puzzle } from './Puzzle';

function App() {
  const [size, setSize] = useState(3);
  const [isMounted, setMounted] = useState(true);
  return (
    <>
      <button id="resize" onClick={() => setSize(size === 3 ? 4 : 3)}>
        Resize
      </button>
      <button id="toggle" onClick={() => setMounted(!isMounted)}>
        Toggle
      </button>
      {isMounted && <Puzzle size={size} />}
    </>
  );
}

createRoot(document.querySelector('#app') as Element).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
