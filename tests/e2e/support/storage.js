// Storage in the states that a visitor's can be in.

export const PROGRESS_KEY = "impossible-chessboard:/school/maths%20club/:progress";

/** Each is for `page.addInitScript`. */
export const SPOILERS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
  full: () => {
    for (let size = 1 << 22, index = 0; size >= 1 && location.protocol === "http:";) {
      try {
        localStorage.setItem(index++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
