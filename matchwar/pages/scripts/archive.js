// The parts of a long page that archive.py has packed away.

/**
 * Unpack one, if the page has it.
 * @param {string} name
 */
export async function unpack(name) {
  const packed = document.getElementById(`${name}-archive`)?.textContent;
  if (!packed) return [];
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}
