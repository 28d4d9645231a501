/** Returns all that outlasts the tab, as text. Runs in the page. */
export function lastingStorage() {
  return new Promise((resolve) => {
    indexedDB.open("puzzlebook").onsuccess = ({ target }) => {
      target.result.transaction("work").objectStore("work").getAll().onsuccess = (event) => {
        const text = (value) =>
          value instanceof Uint8Array ? new TextDecoder().decode(value) : JSON.stringify(value);
        resolve([...event.target.result.map(text), JSON.stringify(localStorage)].join("\n"));
      };
    };
  });
}
