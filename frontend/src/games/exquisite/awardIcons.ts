import { LifeBuoy } from "lucide-react";

export const awardIcons = { rescue: LifeBuoy };
