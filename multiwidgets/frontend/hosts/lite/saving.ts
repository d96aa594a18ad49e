/** JupyterLab takes two saves that overlap for a conflict, and asks which to keep. */

/** Returns a `save` that waits for the one before. All who ask meanwhile share the next. */
export function oneAtATime(save: () => Promise<void>): () => Promise<void> {
  let latest = Promise.resolve();
  let isWaiting = false;
  const begin = () => {
    isWaiting = false;
    return save();
  };
  return () => {
    if (!isWaiting) latest = latest.then(begin, begin);
    isWaiting = true;
    return latest;
  };
}
