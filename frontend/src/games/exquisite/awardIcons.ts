import { Footprints, LifeBuoy, Rainbow, Shirt, Smile } from "lucide-react";

/** All but `rescue` are found only in stored summaries. */
export const awardIcons = { rescue: LifeBuoy, rainbow: Rainbow, head: Smile, body: Shirt, feet: Footprints };
