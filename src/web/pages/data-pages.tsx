// The entry point of the data pages: Collections, Records and Backup. They load together, when one of them is first
// opened.

import { BACKUP, collectionsRoute, RECORDS } from "../app/routes.ts";
import { BackupPage } from "./backup/page.tsx";
import { collectionPage } from "./collections/collection.tsx";
import { CollectionsPage } from "./collections/list.tsx";
import { RecordsPage } from "./records/page.tsx";
import "./data-pages.css";
import "./collections/collections.css";
import "./records/records.css";

/** Returns the data page at an address, or another address to redirect to. */
export async function dataPage(address: string) {
  if (address === RECORDS) return { page: <RecordsPage /> };
  if (address === BACKUP) return { page: <BackupPage /> };
  return address === collectionsRoute() ? { page: <CollectionsPage /> } : collectionPage(address);
}
