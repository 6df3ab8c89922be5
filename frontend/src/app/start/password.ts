import { useState } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";

const useLinked = create(persist(() => ({ password: "" }), { name: "parlour.password" }));

/** A link that ends in `#password=…` lets this browser make rooms. It must not stay in the address bar. */
export function takePasswordFromLinks(): void {
  function take() {
    const password = new URLSearchParams(location.hash.slice(1)).get("password");
    if (!password) return;
    useLinked.setState({ password });
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  take();
  addEventListener("hashchange", take);
}

/** The password for making rooms: the latest link's, unless another was typed over it. */
export function usePassword(): [string, (typed: string) => void] {
  const linked = useLinked().password;
  const [typed, setTyped] = useState({ over: linked, text: linked });
  return [typed.over === linked ? typed.text : linked, (text) => setTyped({ over: linked, text })];
}
