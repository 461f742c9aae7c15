/**
 * One gesture gives one order. By the second click of a double-click, or the first repeat of a held key, the page may have
 * put another button in that place. Icon buttons, which zoom and step through the history, are meant to be repeated.
 */
export function ignoreRepeats(): void {
  const ignore = (event: Event, within: string): void => {
    const { target } = event;
    if (!(target instanceof Element) || !target.closest(within) || target.closest('.icon-button')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', (event) => event.detail > 1 && ignore(event, 'button, a, summary'), true);
  addEventListener(
    'keydown',
    (event) => {
      if (event.repeat && event.key === 'Enter') ignore(event, ':not(textarea):focus');
      if (event.repeat && event.key === ' ') ignore(event, 'button, .viewport');
    },
    true,
  );
}
