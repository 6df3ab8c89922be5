import useSWRImmutable from "swr/immutable";

import { fetchAhead } from "../../ui/device/renewPage";

/** Fetched once the page can be used. The page holds their places, and does without them if they fail. */
export function usePictures<Pictures>(key: string, load: () => Promise<Pictures>): Pictures | undefined {
  const fetchPictures = async () => {
    const pictures = load();
    await fetchAhead(pictures);
    return pictures;
  };
  return useSWRImmutable(key, fetchPictures, { shouldRetryOnError: false }).data;
}
