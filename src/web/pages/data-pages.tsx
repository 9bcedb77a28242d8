// The pages of collections, records and the backup, which load together and only when one is asked for.

import { BACKUP, collectionsRoute, RECORDS } from "../app/routes.ts";
import { BackupPage } from "./backup/page.tsx";
import { collectionPage } from "./collections/collection.tsx";
import { CollectionsPage } from "./collections/list.tsx";
import { RecordsPage } from "./records/page.tsx";
import "./data-pages.css";
import "./collections/collections.css";
import "./records/records.css";

/** The page at one of their addresses, or the address to go to instead. */
export async function dataPage(address: string) {
  if (address === RECORDS) return { page: <RecordsPage /> };
  if (address === BACKUP) return { page: <BackupPage /> };
  return address === collectionsRoute() ? { page: <CollectionsPage /> } : collectionPage(address);
}
