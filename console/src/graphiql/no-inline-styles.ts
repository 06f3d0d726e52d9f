/**
 * Stands in for react-style-singleton. GraphiQL's dialogs use it to add a <style> element that stops the page
 * from scrolling. The Content-Security-Policy forbids such elements, and this page does not scroll.
 */
export function styleSingleton(): () => null {
  return () => null;
}
